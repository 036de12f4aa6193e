# Says: divided by 0 (ZeroDivisionError)
puts gets.to_i / 0
