explain-refused = Karte { $count }: { $cause }
explain-more-refused = (Außerdem abgelehnt: { $count }.)
