<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Assignment</name>
    <message>
        <source>“%1” should read NAME=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no constant “%1”: this game has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no constant “%1”. The nearest name is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes true or false, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a finite number, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a whole number, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%2” is too large for %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The language of messages and of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--lang takes es or en, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommentCatalogue</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each comment takes a line that starts with “en”, then one that starts with “es”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier pair already uses this comment or this translation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last comment has no translation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConstantsCommand</name>
    <message>
        <source>List a game&apos;s constants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GAME [--json]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, for scripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>%1 is declared and used, but its body is never written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built game could not be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless loop: one tick ran for half a second without finishing. Check that the loop&apos;s condition can become false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is stuck waiting. A tick must finish at once: to wait, count the seconds in a field of Game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad index: this asks for an item that the list does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad index: index %1, but the list is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad index: index %1, but the list has %2. Its places go from 0 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is full: it has room for %1. Remove what you no longer need, or check full() before adding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Null pointer: this follows a pointer that points at nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game touched memory that is not its own. Look for a wrong pointer or index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Division by zero: the number after / or % is 0 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This function reached its end without a return, so it has no value to give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runaway recursion: a function keeps calling itself and never stops, or its variables are too large to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game threw an exception, and nothing caught it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game threw an exception, and nothing caught it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stopped itself: an assert failed, or it called abort().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check in the standard library failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ran out of memory: its limit is %1 MiB. Look for something that grows without end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too much drawing: the limit is %1 shapes in one frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inspect() reports too much: the limit is %1 numbers and boxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game called exit(). To start a new run, call playAgain() instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s process ended unexpectedly.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There is no file “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameFolder</name>
    <message>
        <source>“%1” is not a game: a game is a folder with a game.cpp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a newer game API. Update Palanca to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2” is not an on-screen button. Use left, right, up, down, space or enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game or folder “%1”. The nearest name is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Palanca reads version %1, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a tick. A line reads like “30 +enter”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a place for the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is fixed when the game is built, so it can only be set at tick 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an event. Use +KEY, -KEY, “mouse X Y” or “set NAME VALUE”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no key “%1”. The nearest name is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 4294967295, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>%1, line %2: this is not a valid JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “version” must be a whole number from 1 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was written for a newer Palanca. Update Palanca to open it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message>
        <source>List the games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, for scripts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>The compiler cannot make sense of this line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Play a game with no window, and print what it reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GAME --ticks N [OPTION…]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many ticks to play; there are 60 in a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print every Nth tick as well as the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of the game&apos;s luck; 1 unless given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the keys in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with this value. Can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the last frame as a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how long to play with --ticks N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game does not build:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has printed 1 MiB, which is the limit. The rest is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: at tick %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetCommand</name>
    <message>
        <source>Rewrite constants in a file, as a slider would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE NAME=VALUE…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoredObject</name>
    <message>
        <source>It is kept as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>Open the window. GAME is the id of a stock game, or a folder with a game.cpp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[GAME] [--workspace FOLDER]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the learner&apos;s work in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands need none: see palanca --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a command, a game or a folder. The nearest name is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::Actions</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game&apos;s folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build as I type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tick forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-screen buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No shaking or flashing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard to the sliders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard to the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard to the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Palanca</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::ApiHelp</name>
    <message>
        <source>Game API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search this page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::Builder</name>
    <message>
        <source>The compiler “%1” could not be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build was stopped at its limit of %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing the code needs a C++ compiler, and this computer has none. Install it with: sudo apt install g++</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nowhere to build: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build could not be saved as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build was stopped at its limit of %1 MiB of memory.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::ClipStore</name>
    <message>
        <source>The sound “%1” is damaged, or is not a WAV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound “%1” is not in the game’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound “%1” is outside the game’s folder. Copy it there to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound “%2” is too large. The limit is %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound “%1” could not be opened. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::CodeEditor</name>
    <message>
        <source>The game&apos;s code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::ConstantRow</name>
    <message>
        <source>Value of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the original value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart to apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuilds the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::GameCard</name>
    <message>
        <source>Start here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::GamePane</name>
    <message>
        <source>Out of date: this is the last code that worked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has stopped. The reason is beside the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code does not build yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused. Enter goes on, and Esc leaves full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused. Click here to go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the game to give it the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::GamePicker</name>
    <message>
        <source>Find out how games work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play one, read the code that is running, and change it as you play.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::LessonPane</name>
    <message>
        <source>All the pages of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::LessonText</name>
    <message>
        <source>[The diagram “%1” cannot be shown.]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its slider</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::MainWindow</name>
    <message>
        <source>Choose a folder with a game.cpp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Palanca</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The games are under the MIT licence, so what you make from them is yours. This program uses Qt, QScintilla and SDL, and as a whole is under the GPL 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work is kept in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::PageObjects</name>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::PictureStore</name>
    <message>
        <source>The picture “%1” is damaged, or is not a PNG file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” is not in the game’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” is outside the game’s folder. Copy it there to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%3” is too large. The limit is %1 × %1 pixels and %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” could not be opened. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::SourceFile</name>
    <message>
        <source>The code is not saved, because it is longer than the limit of 1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::TopBar</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor has the keyboard; Esc gives it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc gives the game the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::TuningPanel</name>
    <message>
        <source>Your constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constant of your code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a line such as “const float SPEED = 100;” and it gets a slider here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::Viewport</name>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::Workbench</name>
    <message>
        <source>Tune</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>palanca::Workspace</name>
    <message>
        <source>Nothing can be saved in “%1” either.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
