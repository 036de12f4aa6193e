require 'prime'
require 'set'

def depth(n) = n.zero? ? 0 : 1 + depth(n - 1)

gets
puts gets.split.sum(&:to_i) + depth(300_000) - 300_000 + '예'.size - 1
