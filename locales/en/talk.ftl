guess = If you mean { $words }, say just that.
try-menu-1 = Try “help”, or “a quick game”.
try-menu-2 = You could ask for the “rules”, or the “settings”.
try-menu-3 = How about “two players”, or the “daily deck”?
try-card-1 = Name an item, or say “hint”.
try-card-2 = You can ask for the “items”, or “pass”.
try-card-3 = Say “easier”, or “help”.
try-villa-1 = You can say “repeat”, or “help”.
try-villa-2 = Ask for the “rules”, or the “score”.
try-villa-3 = To get out, say “menu” or “stop”.

help-own-words = Your own words will do too.
ask-lesson = Shall I teach you, step by step?
at-the-menu = Back at the menu.
game-waits = Your game will wait until you say “continue”.
turn-nobody = Nobody's, since no game is running.
turn-yours = It's your turn.
turn-of = It's { $player }'s turn.
turn-anyone = Anyone may answer.

easier-cards = Easier, from the next card on.
harder-cards = The full game again, from the next card on.
easiest = That's as easy as it gets. A “hint” can still help.
hardest = That's as hard as it gets.
volume-up = Louder, like this.
volume-down = Quieter, like this.
volume-loudest = That's as loud as I go. For more, turn up the device.
volume-quietest = That's as quiet as I go. For less, turn down the device.
volume-no-voice = I have no voice here, so your device sets the volume.
home-is = We speak { $language }.
home-choices = I also speak { $choices }. Say, for example, “speak German”.
home-by-device = I speak the language of this device. You can change it in the Alexa app.

hello-players = Hello, { $players }!
names-later = I'll go by that from the next game on.
help-names = Tell me who is playing, like this: we're Ann and Tom. Each needs a name of their own that is no word of the game.
names-are-call-signs = Here I keep no real names. Say “two players”, for example, and each gets an animal's name.

what-is-ghost = The ghost haunts the castle cellar.
what-is-mouse = The mouse is a small animal with a long tail.
what-is-chair = The chair is a soft armchair in the cellar.
what-is-book = The book is an old tome that can talk.
what-is-bottle = The bottle once held the castle's wine.
what-is-ghostess = A ghostess is a lady ghost. She haunts the bathroom.
what-is-bathtub = The bathtub is where the ghostess takes her bath.
what-is-towel = The towel is for drying off after a bath.
what-is-brush = The brush is the ghostess's hairbrush.
what-is-frog = The frog is a small animal that hops and croaks.
