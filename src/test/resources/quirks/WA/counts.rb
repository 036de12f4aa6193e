puts gets.to_i * 10
