## The microphone at the table

mic-button = Microphone
mic-talk = Speak
mic-push-to-talk = Listen only when I press Speak
mic-note = Keep your phone nearer to you than to anyone else. With a screen reader, wear earphones. Nothing is recorded.
mic-invitation = You can play by voice, too!
mic-loading = Just cleaning my ears …
mic-listening = I'm all ears! Say “hello”, so that I know how near you are.
mic-waiting = Press first, then speak.
mic-off = I'm not listening.
mic-missed = Pardon? Once more!
mic-download = The phones will be heard much better after a download of { $size }. Play can go on meanwhile.
mic-download-yes = Download
mic-download-no = No, thanks
mic-download-key = Press Enter to fetch it, or type no.

## Why it cannot listen

mic-join-first = Join the table first, and then I'll listen.
mic-forbidden = Your browser won't let me listen. Allow the microphone for this page, and try again.
mic-missing = I can't find a microphone on this device.
mic-lost = The microphone has gone, or another app has it. Try again.
mic-offline = I can't reach the table just now.
mic-unsupported = This browser can't listen. The buttons still work.
mic-no-https = A phone only listens over HTTPS. Ask the host to start the server with --https.
mic-cannot-listen = The server can't listen, because { $cause }.
mic-too-many = { $most } microphones are on already

## Before the browser's warning

mic-warning-title = Your browser is about to warn you
mic-warning-why = It only lends its microphone to an encrypted page. The game's computer has made its own certificate for that, and your browser has never seen it. So it will say that the connection is not private. To go on:
mic-warning-safari = Safari: Show Details, then visit this website.
mic-warning-chrome = Chrome: Advanced, then Proceed.
mic-warning-firefox = Firefox: Advanced, then accept the risk.
mic-warning-only-here = Do this only for { $address }, on a network that you trust. There is nothing to install, and you keep your seat.
mic-warning-go = On to the warning
mic-warning-stay = I'll use the buttons
mic-fingerprint = The certificate's fingerprint
