no-microphone-missing = No microphone was found, so type your answers.
no-microphone-forbidden = I may not use the microphone. Allow it in your system's settings; until then, type your answers.
no-engine = I can't listen, so type your answers: { $cause }.
microphone-lost = The microphone has gone. We go on by keyboard.
speaker-lost = There is no sound output, so I will write instead.
voice-failed = The simple voice is filling in: { $cause }.
offer-parakeet = I will hear you much better after a download of 2.5 gigabytes: run { $command }.
offer-vosk = I will hear you much better after a small download: run { $command }.
engine-failed = I am listening with simpler ears, because { $cause }.
push-to-talk = Press Tab before you speak.
keys-tip = The question mark tells you the keys.
keys-items = Keys to grab: { $keys }.
keys-buzzers = Buzzers: { $keys }.
key = { $key } for { $meaning }
keys-help = Space repeats. Type anything else, then press Enter.

doctor-speaker = If you can hear this, the speaker works. The voice is { $voice }.
doctor-no-speaker = No speaker was found.
doctor-engine = The recognizer is { $engine }.
doctor-prompt = After the tone, say “{ $item }”.
doctor-muted = The microphone is completely silent. It is muted, or your system does not let this program use it.
doctor-clipping = The microphone is clipping. Turn its level down, or move away a little.
doctor-faint = The microphone is very faint. Turn its level up, or come closer.
doctor-misheard = The microphone works, but I did not hear { $item }. Try a quieter room.
doctor-well = I heard you clearly. All is well.

# Causes, each of which ends one of the sentences above.
voice-mode-missing = the voice mode is not installed; run: pip install ".[all]"
model-missing = { $engine } has no model here; run: { $command }
model-damaged = the model in { $folder } is damaged; delete that folder, and run setup again
sphinx-missing = PocketSphinx has no build for this Python; run: { $command }
piper-missing = Piper has no voice; run: geistesblitz setup
piper-damaged = { $file } cannot be loaded
google-silent = Google sent no speech
google-unreachable = Google could not be reached in time
google-limit = Google's rate limit was reached
google-refused = Google answered { $status }
