# With materials for colours, each of these takes the place of the message without -touch.

colour-white-touch = silk
colour-grey-touch = metal
colour-red-touch = wool
colour-blue-touch = wood
colour-green-touch = glass
how-cards-sound-touch = Each card has two items, often of the wrong materials. To hear their own materials, ask for the “items”.
basics-touch = Name the item that is made of its own material. If there is none, name the one whose shape and material are both missing.
basics-direct-touch = Name the item that is made of its own material.
explain-towel-touch = If the towel is on the card, its material tells you the answer.
explain-jump-touch = If the answer is on the card in its own material, jump: take the item of that material in the other room.
explain-languages-touch = If it has the frog, and either item in its own material, shout in { $language }. Ask for the “foreign words” at any time.
was-foreign-touch = The frog and a true material call for a shout in { $language }: { $word }.
own-colour-touch = The { $item } is made of { $colour }.
lesson-items-touch = Five things live here, and each is made of its own material.
lesson-which-is-true-touch = Here comes a card with two of them. Only one is made of its own material. Which one?
lesson-direct-touch = That's the first rule: if an item is made of its own material, name it. Once more.
lesson-exclusion-touch = Often both materials are wrong. Then find the item that the card leaves out.
hint-own-colours-touch = Think of what they are really made of.
hint-direct-touch = One of the two is made of its own material on this card. Name that one.
