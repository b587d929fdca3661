# British spellings. Everything else comes from ../en.

colour-grey = grey
how-cards-sound = Each card shows two items, often in the wrong colours. To hear their own colours, ask for the “items”.
basics = Name the item that is in its own colour. If there is none, name the one whose shape and colour are both missing.
basics-tapped = Tap the item that is in its own colour. If there is none, tap the one whose shape and colour are both missing.
basics-direct = Name the item that is in its own colour.
basics-direct-tapped = Tap the item that is in its own colour.
explain-towel = If the towel is on the card, its colour tells you the answer.
explain-jump = If the answer is on the card in its own colour, jump: take the item of that colour in the other room.
explain-languages = If a card shows the frog, and either item in its own colour, shout in { $language }. Ask for the “foreign words” at any time.
was-foreign = The frog and a true colour call for a shout in { $language }: { $word }.
no-card-unread = That is no card. Give two colours and two items, like { $first }, { $second }.
no-card-same-colour = That is no card: it shows the same colour twice.
no-card-both-own-colour = That is no card: both items are in their own colour, so it has two answers.
no-card-several-missing = That is no card: one item wears the colour of the other, so more than one item is missing.
doctor-engine = The recogniser is { $engine }.
lesson-items = Five things live here, and each has its own colour.
lesson-which-is-true = Here comes a card with two of them. Only one has its own colour. Which one?
lesson-direct = That's the first rule: if an item has its own colour, name it. Once more.
lesson-exclusion = Often both colours are wrong. Then find the item that the card leaves out.
hint-own-colours = Think of their own colours.
hint-direct = One of the two has its own colour on this card. Name that one.
hint-direct-tapped = One of the two has its own colour on this card. Tap that one.
pace-colours = Back to colours.
practising = Let's practise { $kinds }.
pace-rate = Speed: { $percent } per cent.
ui-materials = Materials for colours
