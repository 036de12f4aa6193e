# Says: Main.rb:2
puts (1 +))
