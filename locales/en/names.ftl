# Things that other messages mention. FORM($item, "the") gives an attribute.

item-ghost = ghost
item-mouse = mouse
item-chair = chair
item-book = book
item-bottle = bottle
item-ghostess = ghostess
item-bathtub = bathtub
item-towel = towel
item-brush = brush
item-frog = frog

colour-white = white
colour-grey = gray
colour-red = red
colour-blue = blue
colour-green = green

venue-bathroom = in the bathroom
venue-cellar = in the cellar
venue-both = in both rooms

rule-book = the book rule
rule-frog = the frog rule
rule-languages = the languages rule
rule-towel = the towel rule
rule-jump = the jump rule

figure = { $colour } { $item }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
    }
seconds = { $count } { $count ->
    [one] second
   *[other] seconds
    }

creature-werewolf = werewolf
creature-vampire = vampire
creature-butler = butler
creature-skeleton = skeleton
creature-snake = snake
creature-horseman = horseman
creature-ghost = ghost
creature-mummy = mummy
creature-witch = witch
creature-knight = knight

feature-mouse = mouse
feature-beetle = beetle
feature-spider = spider
feature-clock = clock
feature-candle = candle
feature-key = key
feature-moon = moon
feature-pumpkin = pumpkin
feature-bell = bell
feature-lantern = lantern

you = you
    .object = you
