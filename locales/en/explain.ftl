explain-refused = Card { $count }: { $cause }
explain-more-refused = ({ $count } more refused.)
