ui-candles = Candles
candles-rules = Blow out one candle or two. The last one wins.
candles-ask = { $player }, { $count } are burning. How many?
candles-won = { $player } has put out the light.
candles-unfinished = Some candles are still burning.
candles-waits = The candles will wait.
candles-other = Other candles are burning too.
help-candles-settings = There is nothing to choose.
