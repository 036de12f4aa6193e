puts Array.new(100_000_000, 1).size
