explain-refused = Carte { $count } : { $cause }
explain-more-refused = (Autres refus : { $count }.)
