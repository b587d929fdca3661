explain-refused = Carta { $count }: { $cause }
explain-more-refused = (Altre rifiutate: { $count }.)
