## The microphone at the table

mic-button = Mikrofon
mic-talk = Sprechen
mic-push-to-talk = Nur zuhören, wenn ich auf Sprechen drücke
mic-note = Leg dein Handy näher zu dir als zu den anderen. Mit Screenreader nimmst du am besten Kopfhörer. Nichts wird gespeichert.
mic-invitation = Du kannst auch mit der Stimme spielen!
mic-loading = Ich spitze die Ohren …
mic-listening = Ich bin ganz Ohr! Sag „Hallo“, damit ich weiß, wie nah du bist.
mic-waiting = Erst drücken, dann sprechen.
mic-off = Ich höre nicht zu.
mic-missed = Wie bitte? Noch mal!
mic-download = Nach einem Download von { $size } werden die Handys viel besser verstanden. Ihr könnt solange weiterspielen.
mic-download-yes = Herunterladen
mic-download-no = Nein, danke
mic-download-key = Die Eingabetaste startet ihn. Sonst tippe Nein.

## Why it cannot listen

mic-join-first = Setz dich erst an den Tisch, dann höre ich dir zu.
mic-forbidden = Dein Browser lässt mich nicht zuhören. Erlaube dieser Seite das Mikrofon, und versuch es noch mal.
mic-missing = Ich finde an diesem Gerät kein Mikrofon.
mic-lost = Das Mikrofon ist weg, oder eine andere App hat es. Versuch es noch mal.
mic-offline = Ich erreiche den Tisch gerade nicht.
mic-unsupported = Dieser Browser kann nicht zuhören. Mit den Knöpfen geht es trotzdem.
mic-no-https = Handys hören nur über HTTPS zu. Bitte die Spielleitung, den Server mit --https zu starten.
mic-cannot-listen = Der Server kann nicht zuhören: { $cause }.
mic-too-many = es sind schon { $most } Mikrofone an

## Before the browser's warning

mic-warning-title = Gleich warnt dich dein Browser
mic-warning-why = Das Mikrofon gibt er nur verschlüsselten Seiten. Dafür hat sich der Spielcomputer selbst ein Zertifikat ausgestellt, und das kennt dein Browser nicht. Darum meldet er, die Verbindung sei nicht sicher. So geht es weiter:
mic-warning-safari = Safari: Details einblenden, dann die Website öffnen.
mic-warning-chrome = Chrome: Erweitert, dann Weiter.
mic-warning-firefox = Firefox: Erweitert, dann das Risiko akzeptieren.
mic-warning-only-here = Mach das nur für { $address } und nur in einem Netz, dem du vertraust. Du musst nichts installieren, und dein Platz bleibt dir.
mic-warning-go = Weiter zur Warnung
mic-warning-stay = Lieber mit Knöpfen
mic-fingerprint = Fingerabdruck des Zertifikats
