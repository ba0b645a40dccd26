<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Advice</name>
    <message>
        <source>Games still play, less smoothly. Install the drivers with: %1. If they are there, start Palanca with LIBGL_ALWAYS_SOFTWARE=1.</source>
        <translation>Los juegos funcionan, aunque con menos fluidez. Instala los controladores con: %1. Si ya están, inicia Palanca con LIBGL_ALWAYS_SOFTWARE=1.</translation>
    </message>
    <message>
        <source>Games play silently. Plug in speakers or headphones, choose them in the desktop&apos;s sound settings, and check that PipeWire or PulseAudio is running.</source>
        <translation>Los juegos funcionan sin sonido. Conecta altavoces o auriculares, elígelos en los ajustes de sonido del escritorio y comprueba que PipeWire o PulseAudio esté en marcha.</translation>
    </message>
    <message>
        <source>Other people&apos;s code needs bubblewrap to be safe, and this computer has none. Install it with: %1</source>
        <translation>Para que el código de otras personas sea seguro hace falta bubblewrap, y esta computadora no lo tiene. Instálalo con: %1</translation>
    </message>
    <message>
        <source>Other people&apos;s code needs bubblewrap to be safe, which does not work on this computer: %1</source>
        <translation>Para que el código de otras personas sea seguro hace falta bubblewrap, que no funciona en esta computadora: %1</translation>
    </message>
    <message>
        <source>“palanca doctor” may find the cause.</source>
        <translation>«palanca doctor» puede ayudar a encontrar la causa.</translation>
    </message>
    <message>
        <source>AppArmor is stopping it. An administrator can allow it with: %1</source>
        <translation>AppArmor lo está bloqueando. Un administrador puede permitirlo con: %1</translation>
    </message>
    <message>
        <source>Grading needs it, and without it games play with the user&apos;s own permissions. Install it with: %1, and let ordinary users make user namespaces.</source>
        <translation>Hace falta para corregir entregas, y sin él los juegos se ejecutan con los permisos del usuario. Instálalo con: %1, y permite que los usuarios normales creen espacios de nombres de usuario.</translation>
    </message>
    <message>
        <source>A game is a real program. Palanca shuts it off from your files if this computer allows that. If not, it can do all that you can, such as read or delete them.</source>
        <translation>Un juego es un programa de verdad. Palanca lo aísla de tus archivos si esta computadora lo permite. Si no, puede hacer lo mismo que tú, como leerlos o borrarlos.</translation>
    </message>
    <message>
        <source>Games still play, less smoothly. Install the graphics driver from Windows Update, or from the computer&apos;s maker.</source>
        <translation>Los juegos funcionan, aunque con menos fluidez. Instala el controlador de gráficos desde Windows Update, o el del fabricante de la computadora.</translation>
    </message>
    <message>
        <source>Games play silently. Plug in speakers or headphones, and choose them in Windows&apos; sound settings.</source>
        <translation>Los juegos funcionan sin sonido. Conecta altavoces o auriculares y elígelos en los ajustes de sonido de Windows.</translation>
    </message>
    <message>
        <source>On Windows, Palanca has no sandbox to shut other people&apos;s code off from your files.</source>
        <translation>En Windows, Palanca no tiene un entorno aislado que separe de tus archivos el código de otras personas.</translation>
    </message>
    <message>
        <source>Palanca asks before it grades or opens other people&apos;s code. For code that you do not trust, use an account with no files of yours, or Linux.</source>
        <translation>Palanca pregunta antes de corregir o abrir código de otras personas. Para el código en el que no confíes, usa una cuenta sin archivos tuyos, o Linux.</translation>
    </message>
    <message>
        <source>A game is a real program, and on Windows Palanca cannot shut it off from your files. It can do all that you can, such as read or delete them.</source>
        <translation>Un juego es un programa de verdad, y en Windows Palanca no puede aislarlo de tus archivos. Puede hacer lo mismo que tú, como leerlos o borrarlos.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>“%1” cannot be saved: %2.</source>
        <translation>No se puede guardar «%1»: %2.</translation>
    </message>
    <message>
        <source>It is past the limit of %1 MiB.</source>
        <translation>Supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>“%1” cannot be saved. %2</source>
        <translation>No se puede guardar «%1». %2</translation>
    </message>
</context>
<context>
    <name>AssetImport</name>
    <message>
        <source>“%1” is not a file. Bring pictures or sounds.</source>
        <translation>«%1» no es un archivo. Trae imágenes o sonidos.</translation>
    </message>
    <message>
        <source>A game cannot show “%1”. Open it in a painting program, such as GIMP, and export it as PNG or JPG.</source>
        <translation>Un juego no puede mostrar «%1». Ábrelo en un programa de dibujo, como GIMP, y expórtalo como PNG o JPG.</translation>
    </message>
    <message>
        <source>A game cannot play “%1”. Open it in a sound editor, such as Audacity, and export it as OGG, MP3 or WAV.</source>
        <translation>Un juego no puede reproducir «%1». Ábrelo en un editor de sonido, como Audacity, y expórtalo como OGG, MP3 o WAV.</translation>
    </message>
    <message>
        <source>A game cannot use “%1”. Bring pictures (PNG, JPG, GIF, BMP, WebP) or sounds (WAV, OGG, MP3, FLAC).</source>
        <translation>Un juego no puede usar «%1». Trae imágenes (PNG, JPG, GIF, BMP, WebP) o sonidos (WAV, OGG, MP3, FLAC).</translation>
    </message>
</context>
<context>
    <name>Assignment</name>
    <message>
        <source>“%1” should read NAME=VALUE.</source>
        <translation>«%1» debería tener la forma NOMBRE=VALOR.</translation>
    </message>
    <message>
        <source>There is no constant “%1”: this game has none.</source>
        <translation>No existe la constante «%1»: este juego no tiene ninguna.</translation>
    </message>
    <message>
        <source>There is no constant “%1”. The nearest name is “%2”.</source>
        <translation>No existe la constante «%1». El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>%1 takes true or false, not “%2”.</source>
        <translation>%1 admite true o false, no «%2».</translation>
    </message>
    <message>
        <source>%1 takes a finite number, not “%2”.</source>
        <translation>%1 admite un número finito, no «%2».</translation>
    </message>
    <message>
        <source>%1 takes a whole number, not “%2”.</source>
        <translation>%1 admite un número entero, no «%2».</translation>
    </message>
    <message>
        <source>“%2” is too large for %1.</source>
        <translation>«%2» es demasiado grande para %1.</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Write %2 or %3.</source>
        <translation>«%1» se puede leer de dos maneras. Escribe %2 o %3.</translation>
    </message>
</context>
<context>
    <name>Axis</name>
    <message>
        <source>“%1” should read NAME=MIN..MAX.</source>
        <translation>«%1» debe tener la forma NOMBRE=MIN..MAX.</translation>
    </message>
    <message>
        <source>In “%1”, the first number must be less than the second.</source>
        <translation>En «%1», el primer número debe ser menor que el segundo.</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Play a game as its exercises ask, and say which requirements it meets.</source>
        <translation>Juega como piden los ejercicios del juego y dice qué requisitos cumple.</translation>
    </message>
    <message>
        <source>GAME [OPTION…]</source>
        <translation>JUEGO [OPCIÓN…]</translation>
    </message>
    <message>
        <source>Check only this exercise. Can be repeated.</source>
        <translation>Comprueba solo este ejercicio. Se puede repetir.</translation>
    </message>
    <message>
        <source>Use this game&apos;s exercises, checks and bot.</source>
        <translation>Usa los ejercicios, las comprobaciones y el bot de este juego.</translation>
    </message>
    <message>
        <source>GAME</source>
        <translation>JUEGO</translation>
    </message>
    <message>
        <source>Passed: %1 of %2.</source>
        <translation>Superados: %1 de %2.</translation>
    </message>
    <message>
        <source>“%1” has no exercises. Name a game that has them with --against.</source>
        <translation>«%1» no tiene ejercicios. Indica con --against un juego que los tenga.</translation>
    </message>
    <message>
        <source>%1 (%2): passed</source>
        <translation>%1 (%2): superado</translation>
    </message>
    <message>
        <source>%1 (%2): not yet</source>
        <translation>%1 (%2): todavía no</translation>
    </message>
    <message>
        <source>Not checked. %1</source>
        <translation>Sin comprobar. %1</translation>
    </message>
    <message>
        <source>This may be the cause, in the lines that you added:</source>
        <translation>La causa puede estar aquí, en las líneas que añadiste:</translation>
    </message>
    <message>
        <source>The answer to a prediction. Can be repeated.</source>
        <translation>La respuesta a una predicción. Se puede repetir.</translation>
    </message>
    <message>
        <source>ID=TEXT</source>
        <translation>ID=TEXTO</translation>
    </message>
    <message>
        <source>Check the code that each task starts from, or its solution.</source>
        <translation>Comprueba el código del que parte cada ejercicio, o su solución.</translation>
    </message>
    <message>
        <source>Do not look for slips in the code, which is quicker.</source>
        <translation>No busca descuidos en el código, y así tarda menos.</translation>
    </message>
    <message>
        <source>--answer takes the id of a prediction, then = and the answer, not “%1”.</source>
        <translation>--answer lleva el id de una predicción, un = y la respuesta, no «%1».</translation>
    </message>
    <message>
        <source>--code takes start or solved, not “%1”.</source>
        <translation>--code admite start o solved, no «%1».</translation>
    </message>
    <message>
        <source>“%1” is marked by the teacher, so it cannot be checked.</source>
        <translation>«%1» lo califica tu docente, así que no se puede comprobar.</translation>
    </message>
    <message>
        <source>End each step at its first requirement that is not met.</source>
        <translation>Termina cada paso en el primer requisito que no se cumpla.</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The language of messages and of the game.</source>
        <translation>El idioma de los mensajes y del juego.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>--lang takes es or en, not “%1”.</source>
        <translation>--lang admite es o en, no «%1».</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Falta un argumento.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>No se pudo escribir toda la salida.</translation>
    </message>
    <message>
        <source>Print JSON, for scripts.</source>
        <translation>Escribe JSON, para scripts.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>For --csv: comma, semicolon or tab. The default suits the language.</source>
        <translation>Para --csv: comma (coma), semicolon (punto y coma) o tab. Si no se indica, depende del idioma.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>--%1 needs --%2 as well.</source>
        <translation>--%1 necesita también --%2.</translation>
    </message>
    <message>
        <source>--separator takes comma, semicolon or tab, not “%1”.</source>
        <translation>--separator admite comma, semicolon o tab, no «%1».</translation>
    </message>
    <message>
        <source>The seed of the game&apos;s luck; 1 unless given.</source>
        <translation>La semilla del azar del juego; 1 si no se indica.</translation>
    </message>
    <message>
        <source>Start with this value. Can be repeated.</source>
        <translation>Empieza con este valor. Se puede repetir.</translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation>NOMBRE=VALOR</translation>
    </message>
    <message>
        <source>How many runs to play at once; one for each core unless given.</source>
        <translation>Cuántas partidas jugar a la vez; una por núcleo si no se indica.</translation>
    </message>
</context>
<context>
    <name>CommentCatalogue</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>Each comment takes a line that starts with “en”, then one that starts with “es”.</source>
        <translation>Cada comentario lleva una línea que empieza por «en» y luego otra que empieza por «es».</translation>
    </message>
    <message>
        <source>An earlier pair already uses this comment or this translation.</source>
        <translation>Un par anterior ya usa este comentario o esta traducción.</translation>
    </message>
    <message>
        <source>The last comment has no translation.</source>
        <translation>El último comentario no tiene traducción.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>There are no runs to compare with the original.</source>
        <translation>No hay partidas que comparar con el original.</translation>
    </message>
    <message>
        <source>The result is the same as the original&apos;s in every run.</source>
        <translation>El resultado es igual al del original en todas las partidas.</translation>
    </message>
    <message>
        <source>The difference from the original is within the noise.</source>
        <translation>La diferencia con el original puede deberse al azar.</translation>
    </message>
    <message>
        <source>The difference from the original is within the noise: %1 against %2.</source>
        <translation>La diferencia con el original puede deberse al azar: %1 frente a %2.</translation>
    </message>
    <message>
        <source>A typical run now lasts %1 instead of %2.</source>
        <translation>Una partida típica dura ahora %1 en vez de %2.</translation>
    </message>
    <message>
        <source>A typical run now scores %1 instead of %2.</source>
        <translation>La puntuación típica es ahora %1 en vez de %2.</translation>
    </message>
    <message>
        <source>The bot now wins %1 of its runs instead of %2.</source>
        <translation>El bot gana ahora el %1 de sus partidas en vez del %2.</translation>
    </message>
    <message>
        <source>Runs tend to be longer now, though a typical one lasts %1.</source>
        <translation>Ahora las partidas tienden a ser más largas, aunque una típica dura %1.</translation>
    </message>
    <message>
        <source>Runs tend to be shorter now, though a typical one lasts %1.</source>
        <translation>Ahora las partidas tienden a ser más cortas, aunque una típica dura %1.</translation>
    </message>
    <message>
        <source>Scores tend to be higher now, though a typical one is %1.</source>
        <translation>Ahora las puntuaciones tienden a ser más altas, aunque la típica es %1.</translation>
    </message>
    <message>
        <source>Scores tend to be lower now, though a typical one is %1.</source>
        <translation>Ahora las puntuaciones tienden a ser más bajas, aunque la típica es %1.</translation>
    </message>
    <message>
        <source>The bot wins slightly more often now: %1 of its runs.</source>
        <translation>Ahora el bot gana un poco más: el %1 de sus partidas.</translation>
    </message>
    <message>
        <source>The bot wins slightly less often now: %1 of its runs.</source>
        <translation>Ahora el bot gana un poco menos: el %1 de sus partidas.</translation>
    </message>
</context>
<context>
    <name>ConstantsCommand</name>
    <message>
        <source>List a game&apos;s constants.</source>
        <translation>Muestra las constantes de un juego.</translation>
    </message>
    <message>
        <source>GAME [--json]</source>
        <translation>JUEGO [--json]</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
</context>
<context>
    <name>Cookbook</name>
    <message>
        <source>A bracket in your code has no partner. Mend that first.</source>
        <translation>En tu código hay una llave o un paréntesis sin pareja. Arréglalo primero.</translation>
    </message>
    <message>
        <source>“%1” cannot go with “%2”, which your game has: the two would get in each other&apos;s way.</source>
        <translation>«%1» no puede ir con «%2», que tu juego ya tiene: se estorbarían entre sí.</translation>
    </message>
    <message>
        <source>“%1” cannot go with the template “%2”, which does that its own way.</source>
        <translation>«%1» no puede ir con la plantilla «%2», que ya lo hace a su manera.</translation>
    </message>
</context>
<context>
    <name>CourseFolder</name>
    <message>
        <source>“%1” is not a course: a course is a folder with a course.json.</source>
        <translation>«%1» no es un curso: un curso es una carpeta con un course.json.</translation>
    </message>
    <message>
        <source>%1: “chapters” must list from 1 to %2 sub-folders, like this: %3</source>
        <translation>%1: «chapters» debe nombrar de 1 a %2 subcarpetas, así: %3</translation>
    </message>
    <message>
        <source>The course has no sub-folder “%1”.</source>
        <translation>El curso no tiene ninguna subcarpeta «%1».</translation>
    </message>
    <message>
        <source>The nearest name is “%1”.</source>
        <translation>El nombre más parecido es «%1».</translation>
    </message>
    <message>
        <source>There is already a chapter with the id “%1”.</source>
        <translation>Ya hay un capítulo con el id «%1».</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>The folder has no file “%1”.</source>
        <translation>En la carpeta no hay ningún archivo «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be shown. A lesson takes a PNG, JPG, GIF, BMP or WebP of up to %2 MiB and %3 megapixels, or an SVG of up to 1 MiB with no pictures inside.</source>
        <translation>No se puede mostrar «%1». Una lección admite un PNG, JPG, GIF, BMP o WebP de hasta %2 MiB y %3 megapíxeles, o un SVG de hasta 1 MiB sin imágenes dentro.</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>Program: %1</source>
        <translation>Programa: %1</translation>
    </message>
    <message>
        <source>System: %1, %2, cores: %3</source>
        <translation>Sistema: %1, %2, núcleos: %3</translation>
    </message>
    <message>
        <source>Date: %1</source>
        <translation>Fecha: %1</translation>
    </message>
    <message>
        <source>There is no display to try it on.</source>
        <translation>No hay ninguna pantalla donde comprobarlo.</translation>
    </message>
    <message>
        <source>Run this again from a terminal on the computer&apos;s desktop.</source>
        <translation>Vuelve a ejecutar esto en una terminal del escritorio de la computadora.</translation>
    </message>
    <message>
        <source>Drew a picture with %1.</source>
        <translation>Se dibujó una imagen con %1.</translation>
    </message>
    <message>
        <source>OpenGL could not draw a picture.</source>
        <translation>OpenGL no pudo dibujar una imagen.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Opened an audio device.</source>
        <translation>Se abrió un dispositivo de audio.</translation>
    </message>
    <message>
        <source>No audio device could be opened.</source>
        <translation>No se pudo abrir ningún dispositivo de audio.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Compilación</translation>
    </message>
    <message>
        <source>There is no C++ compiler.</source>
        <translation>No hay ningún compilador de C++.</translation>
    </message>
    <message>
        <source>Built a game with %1, and played it.</source>
        <translation>Se compiló un juego con %1 y se ejecutó.</translation>
    </message>
    <message>
        <source>The compiler refused a correct game.</source>
        <translation>El compilador rechazó un juego correcto.</translation>
    </message>
    <message>
        <source>The game that was built gave a wrong result.</source>
        <translation>El juego compilado dio un resultado incorrecto.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Saved a file in “%1”, and read it back.</source>
        <translation>Se guardó un archivo en «%1» y se volvió a leer.</translation>
    </message>
    <message>
        <source>A file was saved, and read back differently.</source>
        <translation>Se guardó un archivo, pero al leerlo era distinto.</translation>
    </message>
    <message>
        <source>Let this user write to “%1”, and check that its disk has free space. Or start Palanca with --workspace and another folder.</source>
        <translation>Da a este usuario permiso para escribir en «%1» y comprueba que el disco tenga espacio libre. O inicia Palanca con --workspace y otra carpeta.</translation>
    </message>
    <message>
        <source>The room&apos;s settings</source>
        <translation>Ajustes del aula</translation>
    </message>
    <message>
        <source>Mend that file, or remove it. Until then none of it is used.</source>
        <translation>Corrige ese archivo o elimínalo. Hasta entonces no se usa nada de él.</translation>
    </message>
    <message>
        <source>There is no room.json, and none is needed.</source>
        <translation>No hay ningún room.json, y no hace falta.</translation>
    </message>
    <message>
        <source>Read “%1”.</source>
        <translation>Se leyó «%1».</translation>
    </message>
    <message>
        <source>Grading safely</source>
        <translation>Corrección protegida</translation>
    </message>
    <message>
        <source>Started bubblewrap.</source>
        <translation>Se inició bubblewrap.</translation>
    </message>
    <message>
        <source>Playing and sliders work, but changing the code does not. Install it with: %1</source>
        <translation>Puedes jugar y usar los deslizadores, pero no cambiar el código. Instálalo con: %1</translation>
    </message>
    <message>
        <source>Check that the disk has free space, or install the compiler again with: %1</source>
        <translation>Comprueba que el disco tenga espacio libre, o vuelve a instalar el compilador con: %1</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>Built a game for the web with %1.</source>
        <translation>Se compiló un juego para la web con %1.</translation>
    </message>
    <message>
        <source>Changed code cannot be built for the web.</source>
        <translation>El código modificado no se puede compilar para la web.</translation>
    </message>
    <message>
        <source>The stock games and the templates can still be shared, however they are tuned.</source>
        <translation>Los juegos incluidos y las plantillas se pueden compartir igualmente, con cualquier ajuste.</translation>
    </message>
    <message>
        <source>For the rest, install: %1</source>
        <translation>Para lo demás, instala: %1</translation>
    </message>
</context>
<context>
    <name>DoctorCommand</name>
    <message>
        <source>Try OpenGL, sound, a build and a save, and say how to mend what fails.</source>
        <translation>Comprueba OpenGL, el sonido, la compilación y el guardado, y dice cómo arreglar lo que falle.</translation>
    </message>
    <message>
        <source>[OPTION…]</source>
        <translation>[OPCIÓN…]</translation>
    </message>
    <message>
        <source>Try saving in this folder.</source>
        <translation>Intenta guardar en esta carpeta.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>CARPETA</translation>
    </message>
    <message>
        <source>This computer is ready for a class.</source>
        <translation>Esta computadora está lista para la clase.</translation>
    </message>
    <message>
        <source>Things to mend: %1.</source>
        <translation>Cosas por arreglar: %1.</translation>
    </message>
    <message>
        <source>✓ %1: works</source>
        <translation>✓ %1: bien</translation>
    </message>
    <message>
        <source>✗ %1: fails</source>
        <translation>✗ %1: falla</translation>
    </message>
    <message>
        <source>What to do: %1</source>
        <translation>Qué hacer: %1</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>There is no folder or ZIP file “%1”.</source>
        <translation>No existe la carpeta ni el archivo ZIP «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>There are no hand-ins in “%1”. Their names end in .palanca.</source>
        <translation>No hay entregas en «%1». Sus nombres terminan en .palanca.</translation>
    </message>
    <message>
        <source>It lies more than %1 folders deep.</source>
        <translation>Está a más de %1 carpetas de profundidad.</translation>
    </message>
    <message>
        <source>It lies more than %1 ZIPs deep.</source>
        <translation>Está dentro de más de %1 archivos ZIP.</translation>
    </message>
    <message>
        <source>It holds no hand-in, workspace or game.cpp.</source>
        <translation>No contiene ninguna entrega, carpeta de trabajo ni game.cpp.</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>There is no edit in this file.</source>
        <translation>En este archivo no hay ningún cambio.</translation>
    </message>
    <message>
        <source>Steps are numbered from 1, in order.</source>
        <translation>Los pasos se numeran desde 1, en orden.</translation>
    </message>
    <message>
        <source>Start a line with + to add it, with - to remove it, or with a space to say where.</source>
        <translation>Empieza la línea con + para añadirla, con - para quitarla o con un espacio para indicar el lugar.</translation>
    </message>
    <message>
        <source>These edits need a newer Palanca.</source>
        <translation>Estos cambios necesitan una versión más reciente de Palanca.</translation>
    </message>
    <message>
        <source>The game does not have these lines, in this order.</source>
        <translation>El juego no tiene estas líneas en este orden.</translation>
    </message>
    <message>
        <source>This edit fits in several places. Add a line of the game that says where, starting with a space.</source>
        <translation>Este cambio encaja en varios lugares. Añade una línea del juego que indique cuál, con un espacio delante.</translation>
    </message>
</context>
<context>
    <name>Examiner</name>
    <message>
        <source>The check ended before it had a result.</source>
        <translation>La comprobación terminó antes de tener un resultado.</translation>
    </message>
</context>
<context>
    <name>ExerciseMark</name>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>No superado</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>1 hint</source>
        <translation>1 pista</translation>
    </message>
    <message>
        <source>%1 hints</source>
        <translation>%1 pistas</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>solución</translation>
    </message>
    <message>
        <source>✓ passed   ◐ some steps   ✗ not passed   – not started   ? not checked   ✎ marked by hand</source>
        <translation>✓ superado   ◐ algunos pasos   ✗ no superado   – sin empezar   ? sin comprobar   ✎ se califica a mano</translation>
    </message>
    <message>
        <source>Steps passed: %1 of %2</source>
        <translation>Pasos superados: %1 de %2</translation>
    </message>
    <message>
        <source>Marked by hand</source>
        <translation>Se califica a mano</translation>
    </message>
</context>
<context>
    <name>ExerciseParser</name>
    <message>
        <source>There is no exercise. Start one with: ## [Title](tune:its-id)</source>
        <translation>No hay ningún ejercicio. Empieza uno con: ## [Título](tune:su-id)</translation>
    </message>
    <message>
        <source>A “%1:” link needs a whole line to itself.</source>
        <translation>Un enlace «%1:» debe ocupar una línea entera.</translation>
    </message>
    <message>
        <source>“%1” is not a version.</source>
        <translation>«%1» no es una versión.</translation>
    </message>
    <message>
        <source>These exercises need a newer Palanca.</source>
        <translation>Estos ejercicios necesitan una versión más reciente de Palanca.</translation>
    </message>
    <message>
        <source>Start an exercise with ## [Title](tune:its-id) for sliders, or with ## [Title](edit:its-id) for code.</source>
        <translation>Empieza un ejercicio con ## [Título](tune:su-id) si es de deslizadores, o con ## [Título](edit:su-id) si es de código.</translation>
    </message>
    <message>
        <source>“%1” is not an id: use a to z, digits and hyphens.</source>
        <translation>«%1» no es un identificador: usa letras de la a a la z, dígitos y guiones.</translation>
    </message>
    <message>
        <source>There is already an exercise “%1”.</source>
        <translation>Ya hay un ejercicio «%1».</translation>
    </message>
    <message>
        <source>A ### heading is part of an exercise: [Title](step:), [Hints](hints:) or [Solution](solution:).</source>
        <translation>Un título ### es parte de un ejercicio: [Título](step:), [Pistas](hints:) o [Solución](solution:).</translation>
    </message>
    <message>
        <source>There is no “%1:” link here. The nearest is “%2:”.</source>
        <translation>Aquí no existe el enlace «%1:». El más parecido es «%2:».</translation>
    </message>
    <message>
        <source>A “%1:” link belongs in a goal or in a step.</source>
        <translation>Un enlace «%1:» va en un objetivo o en un paso.</translation>
    </message>
    <message>
        <source>Write the hints as a list: 1. for the first, 2. for the second.</source>
        <translation>Escribe las pistas como una lista: 1. para la primera, 2. para la segunda.</translation>
    </message>
    <message>
        <source>A block of code is never closed with ```.</source>
        <translation>Hay un bloque de código sin cerrar con ```.</translation>
    </message>
    <message>
        <source>There is nothing to check here. Add a requirement, such as: - [A novice lasts 30 to 60 s](novice:seconds=30..60)</source>
        <translation>Aquí no hay nada que comprobar. Añade un requisito, por ejemplo: - [Un principiante dura de 30 a 60 s](novice:seconds=30..60)</translation>
    </message>
    <message>
        <source>The other kinds are order, mend, predict and teacher.</source>
        <translation>Los otros tipos son order, mend, predict y teacher.</translation>
    </message>
    <message>
        <source>A “cumulative:” link belongs before the first exercise.</source>
        <translation>Un enlace «cumulative:» va antes del primer ejercicio.</translation>
    </message>
    <message>
        <source>A predict task has one question: a value:, count: or picture: link.</source>
        <translation>Un ejercicio predict tiene una sola pregunta: un enlace value:, count: o picture:.</translation>
    </message>
    <message>
        <source>A task that the teacher marks has no requirements.</source>
        <translation>Un ejercicio que califica el docente no lleva requisitos.</translation>
    </message>
    <message>
        <source>A “%1:” link needs a task of its own: ## [Title](predict:its-id)</source>
        <translation>Un enlace «%1:» necesita su propio ejercicio: ## [Título](predict:su-id)</translation>
    </message>
    <message>
        <source>Only a teacher task has points: a whole number from 1 to %1.</source>
        <translation>Solo un ejercicio teacher lleva puntos: un número entero de 1 a %1.</translation>
    </message>
</context>
<context>
    <name>ExerciseReview</name>
    <message>
        <source>botPlays needs a bot, and the folder has no bot.cpp.</source>
        <translation>botPlays necesita un bot, y en la carpeta no hay ningún bot.cpp.</translation>
    </message>
    <message>
        <source>This requirement needs CHECK(%1), and the folder has no checks.cpp.</source>
        <translation>Este requisito necesita CHECK(%1), y en la carpeta no hay ningún checks.cpp.</translation>
    </message>
    <message>
        <source>There is no CHECK(%1) in checks.cpp.</source>
        <translation>No hay ningún CHECK(%1) en checks.cpp.</translation>
    </message>
    <message>
        <source>game.cpp has no constant “%1”.</source>
        <translation>game.cpp no tiene ninguna constante «%1».</translation>
    </message>
    <message>
        <source>%1:%2: This edit is for step %3, and the exercise ends at step %4.</source>
        <translation>%1:%2: Este cambio es del paso %3, y el ejercicio termina en el paso %4.</translation>
    </message>
    <message>
        <source>“%1” is not read. Should it be solutions/%2?</source>
        <translation>«%1» no se lee. ¿Debería ser solutions/%2?</translation>
    </message>
    <message>
        <source>The bot cannot measure this, because inspect has no %1.</source>
        <translation>El bot no puede medir esto, porque en inspect falta %1.</translation>
    </message>
    <message>
        <source>This requirement needs a bot, and the folder has no bot.cpp. Add one or, if the general bot is to play, put %1 in game.json.</source>
        <translation>Este requisito necesita un bot, y en la carpeta no hay ningún bot.cpp. Añade uno o, si quieres que juegue el bot general, pon %1 en game.json.</translation>
    </message>
</context>
<context>
    <name>ExerciseSheet</name>
    <message>
        <source>Your prediction: %1</source>
        <translation>Tu predicción: %1</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Pista %1</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>Para superarlo</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>See that moment</source>
        <translation>Ver ese momento</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>Ir a la línea %1</translation>
    </message>
    <message>
        <source>This exercise cannot be checked</source>
        <translation>Este ejercicio no se puede comprobar</translation>
    </message>
    <message>
        <source>Open the history</source>
        <translation>Abrir el historial</translation>
    </message>
    <message>
        <source>Passed!</source>
        <translation>¡Superado!</translation>
    </message>
    <message>
        <source>The code that passed is kept for good.</source>
        <translation>El código que lo superó queda guardado para siempre.</translation>
    </message>
    <message>
        <source>You passed this with earlier code, which is kept.</source>
        <translation>Lo superaste con un código anterior, que sigue guardado.</translation>
    </message>
    <message>
        <source>You have passed this one.</source>
        <translation>Este ya lo superaste.</translation>
    </message>
    <message>
        <source>The game has changed since the last check.</source>
        <translation>El juego cambió desde la última comprobación.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Todavía no.</translation>
    </message>
    <message>
        <source>Not yet: see step %1.</source>
        <translation>Todavía no: mira el paso %1.</translation>
    </message>
    <message>
        <source>The code does not build: see line %1.</source>
        <translation>El código no compila: mira la línea %1.</translation>
    </message>
    <message>
        <source>This may be the cause, in the lines that you added:</source>
        <translation>La causa puede estar aquí, en las líneas que añadiste:</translation>
    </message>
    <message>
        <source>Your teacher has chosen not to show this solution.</source>
        <translation>Tu docente decidió no mostrar esta solución.</translation>
    </message>
    <message>
        <source>The solution opens once you have written your prediction and tried it.</source>
        <translation>La solución se abre cuando escribas tu predicción y lo intentes.</translation>
    </message>
    <message>
        <source>Have a try first. The solution opens after your first check.</source>
        <translation>Inténtalo primero. La solución se abre después de tu primera comprobación.</translation>
    </message>
    <message>
        <source>Checks to go before the solution opens: %1</source>
        <translation>Comprobaciones que faltan para abrir la solución: %1</translation>
    </message>
    <message>
        <source>Your first answer: %1</source>
        <translation>Tu primera respuesta: %1</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Ready. It goes to your teacher when you hand in.</source>
        <translation>Listo. Le llegará a tu docente cuando entregues.</translation>
    </message>
    <message>
        <source>Your teacher marks this one.</source>
        <translation>Este lo califica tu docente.</translation>
    </message>
    <message>
        <source>Your answer is kept.</source>
        <translation>Tu respuesta está guardada.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not that. Follow the run, and answer again.</source>
        <translation>No es eso. Sigue la ejecución y responde de nuevo.</translation>
    </message>
    <message>
        <source>Passed! Your own code is back.</source>
        <translation>¡Superado! Ya tienes de vuelta tu código.</translation>
    </message>
    <message>
        <source>Step %1 is done. Step %2, not yet: %3</source>
        <translation>El paso %1 está hecho. El paso %2, todavía no: %3</translation>
    </message>
</context>
<context>
    <name>Exercises</name>
    <message>
        <source>%1:%2: “%3” does not match %4. Both languages need the same exercises in the same order, with the same links for steps, requirements, prediction and solution, and as many hints.</source>
        <translation>%1:%2: «%3» no coincide con %4. Los dos idiomas necesitan los mismos ejercicios en el mismo orden, con los mismos enlaces de pasos, requisitos, predicción y solución, y el mismo número de pistas.</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>The experiment&apos;s recording “%1” cannot be read from the game&apos;s folder.</source>
        <translation>No se puede leer la grabación «%1» del experimento en la carpeta del juego.</translation>
    </message>
    <message>
        <source>The experiment&apos;s link needs a tick from 0 to %1.</source>
        <translation>El enlace del experimento necesita un tick de 0 a %1.</translation>
    </message>
    <message>
        <source>The experiment needs the constant “%1”, which is not in the code.</source>
        <translation>El experimento necesita la constante «%1», que no está en el código.</translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>Write a game as one web page.</source>
        <translation>Guarda un juego como una sola página web.</translation>
    </message>
    <message>
        <source>GAME FILE.html [--lesson]</source>
        <translation>JUEGO ARCHIVO.html [--lesson]</translation>
    </message>
    <message>
        <source>Add the lesson, the sliders and the code.</source>
        <translation>Añade la lección, los deslizadores y el código.</translation>
    </message>
    <message>
        <source>Show this name as the game&apos;s author.</source>
        <translation>Muestra este nombre como autor del juego.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>Write the five lessons into a new folder, with an index. Give only the folder.</source>
        <translation>Guarda las cinco lecciones en una carpeta nueva, con un índice. Indica solo la carpeta.</translation>
    </message>
    <message>
        <source>Write a class&apos;s own games into a new folder, with an index. Give only the folder.</source>
        <translation>Guarda los juegos propios de una clase en una carpeta nueva, con un índice. Indica solo la carpeta.</translation>
    </message>
    <message>
        <source>FOLDER-OR-ZIP</source>
        <translation>CARPETA-O-ZIP</translation>
    </message>
    <message>
        <source>With --class, show the learners&apos; names.</source>
        <translation>Con --class, muestra los nombres de los estudiantes.</translation>
    </message>
    <message>
        <source>A FILE that ends in .zip is written as itch.io takes it.</source>
        <translation>Si ARCHIVO termina en .zip, se guarda como lo pide itch.io.</translation>
    </message>
    <message>
        <source>Give a game and a file, or with --lessons or --class only a folder.</source>
        <translation>Indica un juego y un archivo o, con --lessons o --class, solo una carpeta.</translation>
    </message>
    <message>
        <source>The page&apos;s name must end in .html or .zip, and “%1” does not.</source>
        <translation>El nombre de la página debe terminar en .html o .zip, y «%1» no termina así.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Queda fuera: %1</translation>
    </message>
    <message>
        <source>With --class, build the code even where there is no sandbox.</source>
        <translation>Con --class, compila el código aunque no haya un entorno aislado.</translation>
    </message>
    <message>
        <source>--%1 does not go with the rest of this call. One game takes --lesson and --name, and --class takes --names and --trust.</source>
        <translation>--%1 no va con el resto de esta llamada. Un solo juego admite --lesson y --name, y --class admite --names y --trust.</translation>
    </message>
    <message>
        <source>Nothing was built: a hand-in could put any of your files into its page. If you trust every hand-in, add --trust.</source>
        <translation>No se compiló nada: una entrega podría meter cualquiera de tus archivos en su página. Si confías en todas las entregas, añade --trust.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>%1 is declared and used, but its body is never written.</source>
        <translation>%1 se declara y se usa, pero falta escribir su cuerpo.</translation>
    </message>
    <message>
        <source>Endless loop: one tick ran for half a second without finishing. Check that the loop&apos;s condition can become false.</source>
        <translation>Bucle infinito: un tick llevaba medio segundo sin terminar. Comprueba que la condición del bucle pueda llegar a ser falsa.</translation>
    </message>
    <message>
        <source>The game is stuck waiting. A tick must finish at once: to wait, count the seconds in a field of Game.</source>
        <translation>El juego se quedó esperando. Un tick debe terminar enseguida: para esperar, cuenta los segundos en un campo de Game.</translation>
    </message>
    <message>
        <source>Bad index: this asks for an item that the list does not have.</source>
        <translation>Índice incorrecto: aquí se pide un elemento que la lista no tiene.</translation>
    </message>
    <message>
        <source>Bad index: index %1, but the list is empty.</source>
        <translation>Índice incorrecto: índice %1, pero la lista está vacía.</translation>
    </message>
    <message>
        <source>Bad index: index %1, but the list has %2. Its places go from 0 to %3.</source>
        <translation>Índice incorrecto: índice %1, pero la lista tiene %2. Sus posiciones van de 0 a %3.</translation>
    </message>
    <message>
        <source>The list is full: it has room for %1. Remove what you no longer need, or check full() before adding.</source>
        <translation>La lista está llena: tiene lugar para %1. Quita lo que ya no necesites, o comprueba full() antes de añadir.</translation>
    </message>
    <message>
        <source>Null pointer: this follows a pointer that points at nothing.</source>
        <translation>Puntero nulo: aquí se sigue un puntero que no apunta a nada.</translation>
    </message>
    <message>
        <source>The game touched memory that is not its own. Look for a wrong pointer or index.</source>
        <translation>El juego tocó memoria que no es suya. Busca un puntero o un índice incorrecto.</translation>
    </message>
    <message>
        <source>Division by zero: the number after / or % is 0 here.</source>
        <translation>División entre cero: aquí, el número que sigue a / o a % vale 0.</translation>
    </message>
    <message>
        <source>This function reached its end without a return, so it has no value to give.</source>
        <translation>Esta función llegó al final sin pasar por un return, así que no tiene ningún valor que devolver.</translation>
    </message>
    <message>
        <source>The game threw an exception, and nothing caught it.</source>
        <translation>El juego lanzó una excepción y nada la capturó.</translation>
    </message>
    <message>
        <source>The game threw an exception, and nothing caught it: %1</source>
        <translation>El juego lanzó una excepción y nada la capturó: %1</translation>
    </message>
    <message>
        <source>The game stopped itself: an assert failed, or it called abort().</source>
        <translation>El juego se detuvo a sí mismo: falló un assert o llamó a abort().</translation>
    </message>
    <message>
        <source>A check in the standard library failed: %1</source>
        <translation>Falló una comprobación de la biblioteca estándar: %1</translation>
    </message>
    <message>
        <source>The game ran out of memory: its limit is %1 MiB. Look for something that grows without end.</source>
        <translation>El juego se quedó sin memoria: su límite es de %1 MiB. Busca algo que crezca sin parar.</translation>
    </message>
    <message>
        <source>Too much drawing: the limit is %1 shapes in one frame.</source>
        <translation>Demasiado dibujo: el límite es de %1 figuras por fotograma.</translation>
    </message>
    <message>
        <source>inspect() reports too much: the limit is %1 numbers and boxes.</source>
        <translation>inspect() informa de demasiadas cosas: el límite es de %1 números y cajas.</translation>
    </message>
    <message>
        <source>The game called exit(). To start a new run, call playAgain() instead.</source>
        <translation>El juego llamó a exit(). Para empezar otra partida, usa playAgain().</translation>
    </message>
    <message>
        <source>The game&apos;s process ended unexpectedly.</source>
        <translation>El proceso del juego terminó de forma inesperada.</translation>
    </message>
    <message>
        <source>The number “%1” is needed, and the game&apos;s inspect() does not report it.</source>
        <translation>Hace falta el número «%1», y el inspect() del juego no lo da.</translation>
    </message>
    <message>
        <source>The box “%1” is needed, and the game&apos;s inspect() does not report it.</source>
        <translation>Hace falta la caja «%1», y el inspect() del juego no la da.</translation>
    </message>
    <message>
        <source>The constant %1 is needed, and the game has none of that name.</source>
        <translation>Hace falta la constante %1, y el juego no tiene ninguna con ese nombre.</translation>
    </message>
    <message>
        <source>The bot pressed Enter for %1 seconds, and inspect() still reports the scene “%2” instead of “play”.</source>
        <translation>El bot pulsó Enter durante %1 segundos, e inspect() sigue dando la escena «%2» en vez de «play».</translation>
    </message>
    <message>
        <source>This computer ended the game&apos;s process, perhaps for lack of memory. The code is not to blame: close other programs, and try again.</source>
        <translation>Esta computadora cerró el proceso del juego, quizá por falta de memoria. No es culpa del código: cierra otros programas e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>This computer could not play the game, and the code is not to blame: %1</source>
        <translation>Esta computadora no pudo ejecutar el juego, y no es culpa del código: %1</translation>
    </message>
    <message>
        <source>Runaway recursion: a function keeps calling itself and never stops.</source>
        <translation>Recursión sin fin: una función se llama a sí misma una y otra vez y nunca se detiene.</translation>
    </message>
    <message>
        <source>This variable is too large for a function, which has room for %1 MiB. Make it smaller, or make it a field of Game.</source>
        <translation>Esta variable es demasiado grande para una función, donde caben %1 MiB. Hazla más pequeña o conviértela en un campo de Game.</translation>
    </message>
    <message>
        <source>A game cannot start a thread, because it could not be replayed. Do a little of that work in each update.</source>
        <translation>Un juego no puede iniciar un hilo, porque la partida no se podría repetir. Haz un poco de ese trabajo en cada update.</translation>
    </message>
    <message>
        <source>The game asks for %1 MiB of memory at once, and its limit is %2 MiB. Make its largest array smaller.</source>
        <translation>El juego pide %1 MiB de memoria de una vez, y su límite es de %2 MiB. Reduce su array más grande.</translation>
    </message>
    <message>
        <source>Too much drawing: the shapes of this frame cover the screen more than %1 times over. Draw fewer, or smaller ones.</source>
        <translation>Demasiado dibujo: las figuras de este fotograma cubren la pantalla más de %1 veces. Dibuja menos, o hazlas más pequeñas.</translation>
    </message>
    <message>
        <source>This deletes something that is deleted already, or that did not come from new. Or else an earlier line wrote past the end of an array.</source>
        <translation>Aquí se libera algo que ya estaba liberado, o que no se creó con new. O bien una línea anterior escribió más allá del final de un array.</translation>
    </message>
    <message>
        <source>There is no player %1. The two players are 1 and 2.</source>
        <translation>No existe el jugador %1. Los dos jugadores son el 1 y el 2.</translation>
    </message>
    <message>
        <source>%1 is not a digit. The digits go from 0 to 9.</source>
        <translation>%1 no es un dígito. Los dígitos van del 0 al 9.</translation>
    </message>
</context>
<context>
    <name>FileTree</name>
    <message>
        <source>It is past the limit of %1 files.</source>
        <translation>Supera el límite de %1 archivos.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>It cannot be read: it is gone, or you have no permission.</source>
        <translation>No se puede leer: ya no está, o no tienes permiso.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There is no file “%1”.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>«%1» es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” is too large: the limit is %2 MiB.</source>
        <translation>«%1» es demasiado grande: el límite es de %2 MiB.</translation>
    </message>
    <message>
        <source>“%1” is not a text file.</source>
        <translation>«%1» no es un archivo de texto.</translation>
    </message>
    <message>
        <source>“%1” cannot be saved: %2.</source>
        <translation>No se puede guardar «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be saved: it is not an ordinary file.</source>
        <translation>No se puede guardar «%1»: no es un archivo normal.</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>game.cpp:%1: The game does not build. %2</source>
        <translation>game.cpp:%1: El juego no compila. %2</translation>
    </message>
    <message>
        <source>The game&apos;s inspect() reports no score.</source>
        <translation>La función inspect() del juego no informa de ninguna puntuación.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The bot&apos;s typical run lasted %1.</source>
        <translation>La partida típica del bot duró %1.</translation>
    </message>
    <message>
        <source>The bot&apos;s typical score was %1.</source>
        <translation>La puntuación típica del bot fue %1.</translation>
    </message>
    <message>
        <source>The bot won %1 of its runs.</source>
        <translation>El bot ganó el %1 de sus partidas.</translation>
    </message>
    <message>
        <source>The constant %1 is needed, and the game has none of that name.</source>
        <translation>Hace falta la constante %1, y el juego no tiene ninguna con ese nombre.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 vale %2.</translation>
    </message>
    <message>
        <source>The goal is %1.</source>
        <translation>El objetivo es %1.</translation>
    </message>
    <message>
        <source>The goal is at least %1.</source>
        <translation>El objetivo es %1 como mínimo.</translation>
    </message>
    <message>
        <source>The goal is at most %1.</source>
        <translation>El objetivo es %1 como máximo.</translation>
    </message>
    <message>
        <source>The goal is from %1 to %2.</source>
        <translation>El objetivo está entre %1 y %2.</translation>
    </message>
    <message>
        <source>Not met: “%1”. %2</source>
        <translation>No se cumple: «%1». %2</translation>
    </message>
    <message>
        <source>Every requirement is met.</source>
        <translation>Se cumplen todos los requisitos.</translation>
    </message>
    <message>
        <source>This works, but the check ends with a long run, and there the game broke after %1 s.</source>
        <translation>Funciona, pero la comprobación termina con una partida larga, y ahí el juego falló a los %1 s.</translation>
    </message>
    <message>
        <source>The game does not break in a long run</source>
        <translation>El juego no falla en una partida larga</translation>
    </message>
    <message>
        <source>The variable %1 is needed, outside any function and with no const. The game has none of that name.</source>
        <translation>Hace falta la variable %1, fuera de toda función y sin const. El juego no tiene ninguna con ese nombre.</translation>
    </message>
</context>
<context>
    <name>Fitting</name>
    <message>
        <source>This recipe uses “%1”, and your game has nothing like it. You can copy its lines by hand, with your own names.</source>
        <translation>Esta receta usa «%1», y tu juego no tiene nada parecido. Puedes copiar sus líneas a mano, con tus propios nombres.</translation>
    </message>
    <message>
        <source>Choose what “%1” is in your game.</source>
        <translation>Elige qué es «%1» en tu juego.</translation>
    </message>
    <message>
        <source>This recipe needs the name “%1”, and your game already uses it. Rename yours, or copy the lines by hand.</source>
        <translation>Esta receta necesita el nombre «%1», y tu juego ya lo usa. Cambia el tuyo, o copia las líneas a mano.</translation>
    </message>
    <message>
        <source>Palanca cannot find “%1” in your code, so it cannot place the lines.</source>
        <translation>Palanca no encuentra «%1» en tu código, así que no puede colocar las líneas.</translation>
    </message>
</context>
<context>
    <name>FolderPlan</name>
    <message>
        <source>%1: “measure” must be seconds, score or win_rate.</source>
        <translation>%1: «measure» debe ser seconds, score o win_rate.</translation>
    </message>
    <message>
        <source>%1: “limit” must be a whole number of seconds from 1 to %2.</source>
        <translation>%1: «limit» debe ser un número entero de segundos, de 1 a %2.</translation>
    </message>
</context>
<context>
    <name>FolderReview</name>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«%1» no significa nada aquí.</translation>
    </message>
    <message>
        <source>The folder has no file “%1”.</source>
        <translation>En la carpeta no hay ningún archivo «%1».</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>This block of code never ends. Close it with a line of ```.</source>
        <translation>Este bloque de código no termina. Ciérralo con una línea de ```.</translation>
    </message>
    <message>
        <source>A heading needs a space after its #.</source>
        <translation>Un título necesita un espacio después de su #.</translation>
    </message>
    <message>
        <source>This link is broken. A link reads like this: [the jump](code:jump)</source>
        <translation>Este enlace está roto. Un enlace se escribe así: [el salto](code:jump)</translation>
    </message>
    <message>
        <source>Take the spaces out of “%1”, or it will not be a link.</source>
        <translation>Quita los espacios de «%1», o no será un enlace.</translation>
    </message>
    <message>
        <source>game.cpp has no line “// @lesson %1”.</source>
        <translation>game.cpp no tiene ninguna línea «// @lesson %1».</translation>
    </message>
    <message>
        <source>A page has a number from 1 up, not “%1”.</source>
        <translation>Una página tiene un número a partir de 1, no «%1».</translation>
    </message>
    <message>
        <source>There is no recipe “%1”.</source>
        <translation>No hay ninguna receta «%1».</translation>
    </message>
    <message>
        <source>A link cannot start with “%1”.</source>
        <translation>Un enlace no puede empezar por «%1».</translation>
    </message>
    <message>
        <source>game.cpp has no constant “%1”.</source>
        <translation>game.cpp no tiene ninguna constante «%1».</translation>
    </message>
    <message>
        <source>Write slider:top or slider:more, not “slider:%1”.</source>
        <translation>Escribe slider:top o slider:more, no «slider:%1».</translation>
    </message>
    <message>
        <source>No line of game.cpp has any of the words “%1”.</source>
        <translation>Ninguna línea de game.cpp tiene alguna de las palabras «%1».</translation>
    </message>
    <message>
        <source>The nearest name is “%1”.</source>
        <translation>El nombre más parecido es «%1».</translation>
    </message>
    <message>
        <source>Put “%1” between &lt; and &gt;, or its spaces will keep it from being shown.</source>
        <translation>Pon «%1» entre &lt; y &gt;; si no, sus espacios impedirán que se muestre.</translation>
    </message>
</context>
<context>
    <name>FolderText</name>
    <message>
        <source>“%1” is not read, because it leads out of the game&apos;s folder.</source>
        <translation>«%1» no se lee, porque lleva fuera de la carpeta del juego.</translation>
    </message>
    <message>
        <source>“%1” is not an ordinary file.</source>
        <translation>«%1» no es un archivo normal.</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>wins after %1 s</source>
        <translation>gana a los %1 s</translation>
    </message>
    <message>
        <source>loses after %1 s</source>
        <translation>pierde a los %1 s</translation>
    </message>
    <message>
        <source>an error after %1 s</source>
        <translation>un error a los %1 s</translation>
    </message>
    <message>
        <source>plays on</source>
        <translation>sigue jugando</translation>
    </message>
</context>
<context>
    <name>GameFolder</name>
    <message>
        <source>“%1” is not a game: a game is a folder with a game.cpp.</source>
        <translation>«%1» no es un juego: un juego es una carpeta con un game.cpp.</translation>
    </message>
    <message>
        <source>“%1” needs a newer game API. Update Palanca to open it.</source>
        <translation>«%1» necesita una API de juegos más reciente. Actualiza Palanca para abrirlo.</translation>
    </message>
    <message>
        <source>%1: “%2” is not an on-screen button. Use left, right, up, down, space or enter.</source>
        <translation>%1: «%2» no es un botón en pantalla. Usa left, right, up, down, space o enter.</translation>
    </message>
    <message>
        <source>There is no game or folder “%1”. The nearest name is “%2”.</source>
        <translation>No existe ningún juego ni carpeta «%1». El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>%1: “%2” must be a whole number, with no quotes.</source>
        <translation>%1: «%2» debe ser un número entero, sin comillas.</translation>
    </message>
    <message>
        <source>%1: “%2” has the wrong form. It reads like this: %3</source>
        <translation>%1: «%2» no tiene la forma correcta. Se escribe así: %3</translation>
    </message>
    <message>
        <source>“%1” is a course. Name the folder of one of its chapters.</source>
        <translation>«%1» es un curso. Indica la carpeta de uno de sus capítulos.</translation>
    </message>
</context>
<context>
    <name>GameGrader</name>
    <message>
        <source>The question has no answer yet.</source>
        <translation>La pregunta aún no tiene respuesta.</translation>
    </message>
    <message>
        <source>The bug has not been mended yet.</source>
        <translation>El error aún no está corregido.</translation>
    </message>
    <message>
        <source>The learner went on without passing it.</source>
        <translation>Siguió adelante sin superarlo.</translation>
    </message>
</context>
<context>
    <name>Goal</name>
    <message>
        <source>“%1” is not a goal. Write one like seconds=60, score=25 or win_rate=0.5.</source>
        <translation>«%1» no es un objetivo. Escribe uno como seconds=60, score=25 o win_rate=0.5.</translation>
    </message>
    <message>
        <source>A win rate goes from 0 to 1, or from 0% to 100%.</source>
        <translation>La tasa de victorias va de 0 a 1, o de 0% a 100%.</translation>
    </message>
    <message>
        <source>A run lasts more than 0 seconds.</source>
        <translation>Una partida dura más de 0 segundos.</translation>
    </message>
</context>
<context>
    <name>Grade</name>
    <message>
        <source>Games with no marks: %1.</source>
        <translation>Juegos sin calificar: %1.</translation>
    </message>
</context>
<context>
    <name>GradeCommand</name>
    <message>
        <source>Grade by this game&apos;s exercises only. Can be repeated.</source>
        <translation>Corrige solo los ejercicios de este juego. Se puede repetir.</translation>
    </message>
    <message>
        <source>GAME</source>
        <translation>JUEGO</translation>
    </message>
    <message>
        <source>Print CSV, for a spreadsheet in the language of --lang.</source>
        <translation>Escribe CSV, para una hoja de cálculo en el idioma de --lang.</translation>
    </message>
    <message>
        <source>Check N hand-ins at once. The default is one for each core.</source>
        <translation>Corrige N entregas a la vez; si no se indica, una por núcleo.</translation>
    </message>
    <message>
        <source>Run the code with no sandbox: it can do all that you can.</source>
        <translation>Ejecuta el código sin aislarlo: podrá hacer todo lo que puedes hacer tú.</translation>
    </message>
    <message>
        <source>Nothing was run. If you trust every hand-in, add --trust to grade without it.</source>
        <translation>No se ejecutó nada. Si confías en todas las entregas, añade --trust para corregir sin él.</translation>
    </message>
    <message>
        <source>Check a class&apos;s hand-ins with your own checks, and print a row for each learner.</source>
        <translation>Corrige las entregas de una clase con tus propias comprobaciones, y escribe una fila por estudiante.</translation>
    </message>
    <message>
        <source>FOLDER-OR-ZIP [OPTION…]</source>
        <translation>CARPETA-O-ZIP [OPCIÓN…]</translation>
    </message>
    <message>
        <source>Grade only the work that this assignment sets.</source>
        <translation>Corrige solo lo que pide esta actividad.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Grade everything, even if the hand-ins name an assignment.</source>
        <translation>Corrige todo, aunque las entregas nombren una actividad.</translation>
    </message>
    <message>
        <source>Print the steps that most learners are stuck on, and not the table.</source>
        <translation>Escribe los pasos en los que más estudiantes se atascan, en vez de la tabla.</translation>
    </message>
    <message>
        <source>Take the marks that you gave from this workspace.</source>
        <translation>Toma de esta carpeta de trabajo las calificaciones que pusiste.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>CARPETA</translation>
    </message>
    <message>
        <source>Choose --%1 or --%2, not both.</source>
        <translation>Elige --%1 o --%2, no ambas.</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>No existe la carpeta «%1».</translation>
    </message>
</context>
<context>
    <name>GradeCsv</name>
    <message>
        <source>Learner</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Fecha de entrega</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Passed, of %1</source>
        <translation>Superados, de %1</translation>
    </message>
    <message>
        <source>%1 (prediction)</source>
        <translation>%1 (predicción)</translation>
    </message>
    <message>
        <source>%1 (hints opened)</source>
        <translation>%1 (pistas abiertas)</translation>
    </message>
    <message>
        <source>%1 (solution opened)</source>
        <translation>%1 (solución abierta)</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Points, of %1</source>
        <translation>Puntos, de %1</translation>
    </message>
    <message>
        <source>Steps passed, of %1</source>
        <translation>Pasos superados, de %1</translation>
    </message>
    <message>
        <source>%1 (steps, of %2)</source>
        <translation>%1 (pasos, de %2)</translation>
    </message>
    <message>
        <source>%1 (points, of %2)</source>
        <translation>%1 (puntos, de %2)</translation>
    </message>
    <message>
        <source>%1 (by hand, of %2)</source>
        <translation>%1 (a mano, de %2)</translation>
    </message>
    <message>
        <source>Own game</source>
        <translation>Juego propio</translation>
    </message>
    <message>
        <source>Own game, of %1</source>
        <translation>Juego propio, de %1</translation>
    </message>
    <message>
        <source>%1 (of %2)</source>
        <translation>%1 (de %2)</translation>
    </message>
</context>
<context>
    <name>GradeText</name>
    <message>
        <source>Learner</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Your mark for %1: %2 of %3.</source>
        <translation>Tu calificación de %1: %2 de %3.</translation>
    </message>
    <message>
        <source>With --csv you also get the steps, the predictions, and the hints and solutions opened. With --stuck you see where the class is stuck.</source>
        <translation>Con --csv obtienes también los pasos, las predicciones, y las pistas y soluciones abiertas. Con --stuck ves dónde se atasca la clase.</translation>
    </message>
</context>
<context>
    <name>Grader</name>
    <message>
        <source>Handed in for the assignment “%1”.</source>
        <translation>Se entregó para la actividad «%1».</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Score: %1</source>
        <translation>Puntos: %1</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>It is damaged: it holds no game.</source>
        <translation>La entrega está dañada: no contiene ningún juego.</translation>
    </message>
    <message>
        <source>It is not a hand-in: it has no hand-in.json.</source>
        <translation>No es una entrega: le falta hand-in.json.</translation>
    </message>
    <message>
        <source>It was saved by a newer Palanca. Update Palanca to open it.</source>
        <translation>Se guardó con una versión más reciente de Palanca. Actualiza Palanca para abrirla.</translation>
    </message>
    <message>
        <source>It is damaged: its hand-in.json needs a version, a learner and games.</source>
        <translation>La entrega está dañada: su hand-in.json necesita «version», «learner» y «games».</translation>
    </message>
    <message>
        <source>It is damaged: the game “%1” has no game.cpp.</source>
        <translation>La entrega está dañada: al juego «%1» le falta game.cpp.</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>This Palanca reads version %1, not “%2”.</source>
        <translation>Este Palanca lee la versión %1, no «%2».</translation>
    </message>
    <message>
        <source>“%1” is not a tick. A line reads like “30 +enter”.</source>
        <translation>«%1» no es un tick. Una línea se escribe así: «30 +enter».</translation>
    </message>
    <message>
        <source>“%1” is not a place for the mouse.</source>
        <translation>«%1» no es una posición válida para el ratón.</translation>
    </message>
    <message>
        <source>%1 is fixed when the game is built, so it can only be set at tick 0.</source>
        <translation>%1 queda fija al compilar el juego, así que solo se puede cambiar en el tick 0.</translation>
    </message>
    <message>
        <source>There is no key “%1”. The nearest name is “%2”.</source>
        <translation>No existe la tecla «%1». El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 4294967295, not “%1”.</source>
        <translation>Una semilla es un número entero de 0 a 4294967295, no «%1».</translation>
    </message>
    <message>
        <source>The file gives a second seed. A recording has only one.</source>
        <translation>El archivo da una segunda semilla. Una grabación solo tiene una.</translation>
    </message>
    <message>
        <source>Tick %1 has no event. A line reads like “30 +enter”.</source>
        <translation>El tick %1 no tiene ningún evento. Una línea se escribe así: «30 +enter».</translation>
    </message>
    <message>
        <source>The wheel turns by 1 to %1 notches either way, not by “%2”.</source>
        <translation>La rueda gira de 1 a %1 pasos en cada sentido, no «%2».</translation>
    </message>
    <message>
        <source>“%1” is not an event. Use +KEY, -KEY, “mouse X Y”, “wheel N”, “type TEXT” or “set NAME VALUE”.</source>
        <translation>«%1» no es un evento. Usa +TECLA, -TECLA, «mouse X Y», «wheel N», «type TEXTO» o «set NOMBRE VALOR».</translation>
    </message>
    <message>
        <source>At most %1 bytes can be typed in one tick.</source>
        <translation>En un tick se pueden escribir como máximo %1 bytes.</translation>
    </message>
    <message>
        <source>There is nothing to type. A line reads like “30 type hello”.</source>
        <translation>No hay nada que escribir. Una línea tiene la forma «30 type hola».</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>%1, line %2: this is not a valid JSON object.</source>
        <translation>%1, línea %2: esto no es un objeto JSON válido.</translation>
    </message>
    <message>
        <source>%1: “version” must be a whole number from 1 up.</source>
        <translation>%1: «version» debe ser un número entero de 1 en adelante.</translation>
    </message>
    <message>
        <source>“%1” was written for a newer Palanca. Update Palanca to open it.</source>
        <translation>«%1» se escribió para un Palanca más reciente. Actualiza Palanca para abrirlo.</translation>
    </message>
    <message>
        <source>%1, line %2: JSON allows no comma before a closing bracket.</source>
        <translation>%1, línea %2: JSON no admite una coma antes de cerrar una llave o un corchete.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
</context>
<context>
    <name>Judge</name>
    <message>
        <source>“%1” has no exercises to grade by.</source>
        <translation>«%1» no tiene ejercicios que corregir.</translation>
    </message>
    <message>
        <source>“%1” has no exercise “%2”.</source>
        <translation>«%1» no tiene ningún ejercicio «%2».</translation>
    </message>
</context>
<context>
    <name>Learners</name>
    <message>
        <source>Type your name first.</source>
        <translation>Primero escribe tu nombre.</translation>
    </message>
    <message>
        <source>A name can have %1 letters at most.</source>
        <translation>Un nombre puede tener %1 letras como máximo.</translation>
    </message>
    <message>
        <source>Someone else on this computer is called “%1”. Add a surname or an initial.</source>
        <translation>Otra persona de esta computadora se llama «%1». Añade un apellido o una inicial.</translation>
    </message>
</context>
<context>
    <name>LessonCommand</name>
    <message>
        <source>Outline a game&apos;s lesson, and name the mistakes in its files.</source>
        <translation>Resume la lección de un juego y señala los errores de sus archivos.</translation>
    </message>
    <message>
        <source>It has no lesson.</source>
        <translation>No tiene lección.</translation>
    </message>
    <message>
        <source>Sliders: %1</source>
        <translation>Deslizadores: %1</translation>
    </message>
    <message>
        <source>Exercises: %1</source>
        <translation>Ejercicios: %1</translation>
    </message>
    <message>
        <source>GAME [OPTION…]</source>
        <translation>JUEGO [OPCIÓN…]</translation>
    </message>
    <message>
        <source>Also build the game, and prove that every solution passes and the original fails.</source>
        <translation>Además compila el juego, y demuestra que cada solución pasa y que el original no.</translation>
    </message>
    <message>
        <source>GAME can also be the folder of a course.</source>
        <translation>JUEGO también puede ser la carpeta de un curso.</translation>
    </message>
</context>
<context>
    <name>LessonProof</name>
    <message>
        <source>“%1” does not build:</source>
        <translation>«%1» no compila:</translation>
    </message>
    <message>
        <source>%1: the question on the page “%2” has no answer. %3</source>
        <translation>%1: la pregunta de la página «%2» no tiene respuesta. %3</translation>
    </message>
    <message>
        <source>you mark it by hand</source>
        <translation>lo calificas a mano</translation>
    </message>
    <message>
        <source>the original fails, and there is no solution to try</source>
        <translation>el original no pasa, y no hay solución que demostrar</translation>
    </message>
    <message>
        <source>running its code gives an answer</source>
        <translation>al ejecutar su código se obtiene una respuesta</translation>
    </message>
    <message>
        <source>the original fails and the solution passes</source>
        <translation>el original no pasa y la solución sí</translation>
    </message>
    <message>
        <source>“%1” is passed by the code that it starts from, with nothing changed.</source>
        <translation>«%1» se supera con el código del que parte, sin cambiar nada.</translation>
    </message>
    <message>
        <source>The code that “%1” starts from does not build. %2</source>
        <translation>El código del que parte «%1» no compila. %2</translation>
    </message>
    <message>
        <source>The solution of “%1” does not pass. %2</source>
        <translation>La solución de «%1» no pasa. %2</translation>
    </message>
</context>
<context>
    <name>LinesToOrder</name>
    <message>
        <source>%1: The solution of an order task must add from 2 to %2 lines in a row.</source>
        <translation>%1: La solución de un ejercicio order debe añadir de 2 a %2 líneas seguidas.</translation>
    </message>
    <message>
        <source>Your code has some of these lines already, but not as they were given. Put them in order in the editor, or press Start afresh.</source>
        <translation>Tu código ya tiene algunas de estas líneas, pero no como se dieron. Ordénalas en el editor, o pulsa Empezar de cero.</translation>
    </message>
</context>
<context>
    <name>ListCommand</name>
    <message>
        <source>List the games, or the chapters of a course.</source>
        <translation>Muestra los juegos, o los capítulos de un curso.</translation>
    </message>
    <message>
        <source>[--course [FOLDER]] [--json]</source>
        <translation>[--course [CARPETA]] [--json]</translation>
    </message>
    <message>
        <source>List the chapters of the first course, or of the one in FOLDER.</source>
        <translation>Muestra los capítulos del primer curso, o del que hay en CARPETA.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. A folder goes with --course.</source>
        <translation>Sobra el argumento «%1». Una carpeta va con --course.</translation>
    </message>
</context>
<context>
    <name>LooseWork</name>
    <message>
        <source>It is a workspace with no work in it.</source>
        <translation>Es una carpeta de trabajo sin ningún trabajo.</translation>
    </message>
    <message>
        <source>It is past the limit of 1 MiB for a game&apos;s code.</source>
        <translation>Supera el límite de 1 MiB para el código de un juego.</translation>
    </message>
</context>
<context>
    <name>MarkedWork</name>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>It was saved by a newer Palanca. Update Palanca to open it.</source>
        <translation>Se guardó con una versión más reciente de Palanca. Actualiza Palanca para abrirlo.</translation>
    </message>
    <message>
        <source>It holds no marks, or it was not copied whole.</source>
        <translation>No contiene calificaciones, o no se copió entero.</translation>
    </message>
    <message>
        <source>The marks of %1, with the code that they are about, are over %2 MiB.</source>
        <translation>Las calificaciones de %1, con el código al que se refieren, superan los %2 MiB.</translation>
    </message>
    <message>
        <source>Exercises passed: %1 of %2</source>
        <translation>Ejercicios superados: %1 de %2</translation>
    </message>
    <message>
        <source>Nothing has been marked.</source>
        <translation>No se ha calificado nada.</translation>
    </message>
    <message>
        <source>Rubric: %1</source>
        <translation>Rúbrica: %1</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>On a line that you have changed, “%1”</source>
        <translation>En una línea que has cambiado, «%1»</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>sin calificar</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>sin comprobar</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 de %2 pasos</translation>
    </message>
    <message>
        <source>not passed</source>
        <translation>no superado</translation>
    </message>
    <message>
        <source>Points: %1 of %2, counting the steps that you passed.</source>
        <translation>Puntos: %1 de %2, contando los pasos que superaste.</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>%1 changed to %2</source>
        <translation>%1 cambió a %2</translation>
    </message>
    <message>
        <source>The run ends</source>
        <translation>La partida termina</translation>
    </message>
    <message>
        <source>The game stops with an error</source>
        <translation>El juego se detiene con un error</translation>
    </message>
</context>
<context>
    <name>NewCommand</name>
    <message>
        <source>Start a game of your own in a new folder.</source>
        <translation>Empieza tu propio juego en una carpeta nueva.</translation>
    </message>
    <message>
        <source>FOLDER [--from GAME]</source>
        <translation>CARPETA [--from JUEGO]</translation>
    </message>
    <message>
        <source>GAME</source>
        <translation>JUEGO</translation>
    </message>
    <message>
        <source>Your game is ready. Open it with: %1</source>
        <translation>Tu juego está listo. Ábrelo con: %1</translation>
    </message>
    <message>
        <source>Start from a template (platformer, adventure, two-player or quiz), or from a copy of a game.</source>
        <translation>Parte de una plantilla (platformer, adventure, two-player o quiz), o de una copia de un juego.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>“%1” already exists. A new game needs a new folder, or an empty one.</source>
        <translation>«%1» ya existe. Un juego nuevo necesita una carpeta nueva, o una vacía.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>No se puede crear la carpeta «%1».</translation>
    </message>
    <message>
        <source>“%1” is too large to copy: the limit is %2 files and %3 MiB.</source>
        <translation>«%1» es demasiado grande para copiarlo: el límite es de %2 archivos y %3 MiB.</translation>
    </message>
    <message>
        <source>There is no template, game or folder “%1”. The nearest name is “%2”.</source>
        <translation>No existe la plantilla, el juego ni la carpeta «%1». El nombre más parecido es «%2».</translation>
    </message>
</context>
<context>
    <name>OpenChapter</name>
    <message>
        <source>This chapter starts from your own code.</source>
        <translation>Este capítulo parte de tu propio código.</translation>
    </message>
    <message>
        <source>Use a sound copy instead</source>
        <translation>Usar una copia en buen estado</translation>
    </message>
    <message>
        <source>This chapter starts from a sound copy.</source>
        <translation>Este capítulo parte de una copia en buen estado.</translation>
    </message>
    <message>
        <source>This chapter starts from a sound copy, with the last chapter&apos;s tasks done.</source>
        <translation>Este capítulo parte de una copia en buen estado, con los ejercicios del anterior ya hechos.</translation>
    </message>
    <message>
        <source>Use my own code instead</source>
        <translation>Usar mi propio código</translation>
    </message>
    <message>
        <source>That is the end of the course, and the game is yours to take further.</source>
        <translation>Aquí termina el curso. El juego es tuyo: llévalo hasta donde quieras.</translation>
    </message>
    <message>
        <source>Make it my own game</source>
        <translation>Convertirlo en mi juego</translation>
    </message>
</context>
<context>
    <name>OwnGameList</name>
    <message>
        <source>“%1” cannot be moved to the trash, so it stays where it is.</source>
        <translation>«%1» no se puede mover a la papelera, así que se queda donde está.</translation>
    </message>
    <message>
        <source>A game&apos;s name takes from 1 to %1 characters.</source>
        <translation>El nombre de un juego tiene de 1 a %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>Packing</name>
    <message>
        <source>There is nothing to hand in yet. Open a game and change something first.</source>
        <translation>Todavía no hay nada que entregar. Abre antes un juego y cambia algo.</translation>
    </message>
    <message>
        <source>The hand-in cannot take “%1”. %2</source>
        <translation>La entrega no puede incluir «%1». %2</translation>
    </message>
</context>
<context>
    <name>PageQuestion</name>
    <message>
        <source>An “answer:” link needs a question on the same page.</source>
        <translation>Un enlace «answer:» necesita una pregunta en la misma página.</translation>
    </message>
    <message>
        <source>A page can have only one question.</source>
        <translation>Una página solo puede tener una pregunta.</translation>
    </message>
    <message>
        <source>A question on a page needs an id, as in predict:moon or value:game.x?id=moon</source>
        <translation>Una pregunta en una página necesita un id, como en predict:luna o value:game.x?id=luna</translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>The picture “%1” is damaged, or is not a PNG, JPG, GIF, BMP or WebP file.</source>
        <translation>La imagen «%1» está dañada, o no es un archivo PNG, JPG, GIF, BMP ni WebP.</translation>
    </message>
    <message>
        <source>The picture “%4” is too large. The limit is %1 MB and %2 megapixels, or %3 for a JPG.</source>
        <translation>La imagen «%4» es demasiado grande. El límite es de %1 MB y %2 megapíxeles, o %3 en un JPG.</translation>
    </message>
</context>
<context>
    <name>PlayCommand</name>
    <message>
        <source>Open a game alone, with no IDE around it.</source>
        <translation>Abre solo el juego, sin el IDE alrededor.</translation>
    </message>
    <message>
        <source>GAME [OPTION…]</source>
        <translation>JUEGO [OPCIÓN…]</translation>
    </message>
    <message>
        <source>Fill the screen. F11 switches at any time.</source>
        <translation>Ocupa toda la pantalla. F11 lo cambia en cualquier momento.</translation>
    </message>
    <message>
        <source>Take the settings and the best scores from this folder.</source>
        <translation>Toma de esta carpeta los ajustes y las mejores puntuaciones.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>CARPETA</translation>
    </message>
    <message>
        <source>There is no display to play on. “palanca run” needs none.</source>
        <translation>No hay ninguna pantalla en la que jugar. «palanca run» no la necesita.</translation>
    </message>
</context>
<context>
    <name>PlaytestCommand</name>
    <message>
        <source>GAME [OPTION…]</source>
        <translation>JUEGO [OPCIÓN…]</translation>
    </message>
    <message>
        <source>novice, average or expert; average unless given.</source>
        <translation>novice, average o expert; average si no se indica.</translation>
    </message>
    <message>
        <source>SKILL</source>
        <translation>NIVEL</translation>
    </message>
    <message>
        <source>The first run&apos;s seed, which gives the others; 1 unless given.</source>
        <translation>La semilla de la primera partida, de la que salen las demás; 1 si no se indica.</translation>
    </message>
    <message>
        <source>Stop a run after this many seconds of play.</source>
        <translation>Detiene una partida tras estos segundos de juego.</translation>
    </message>
    <message>
        <source>--skill takes novice, average or expert, not “%1”.</source>
        <translation>--skill admite novice, average o expert, no «%1».</translation>
    </message>
    <message>
        <source>Say what differs from this game, on the same seeds.</source>
        <translation>Dice qué cambia respecto a este juego, con las mismas semillas.</translation>
    </message>
    <message>
        <source>GAME</source>
        <translation>JUEGO</translation>
    </message>
    <message>
        <source>Playtest a constant across a range: NAME=MIN..MAX, or NAME for its slider&apos;s.</source>
        <translation>Prueba una constante en un rango: NOMBRE=MIN..MAX, o NOMBRE para usar el de su deslizador.</translation>
    </message>
    <message>
        <source>RANGE</source>
        <translation>RANGO</translation>
    </message>
    <message>
        <source>How many values a sweep tries; 11 unless given.</source>
        <translation>Cuántos valores prueba un barrido; 11 si no se indica.</translation>
    </message>
    <message>
        <source>Find the value that meets a goal, such as seconds=60, score=25 or win_rate=0.5.</source>
        <translation>Busca el valor que cumple un objetivo, como seconds=60, score=25 o win_rate=0.5.</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>OBJETIVO</translation>
    </message>
    <message>
        <source>The constant that --aim changes: NAME, or NAME=MIN..MAX.</source>
        <translation>La constante que cambia --aim: NOMBRE o NOMBRE=MIN..MAX.</translation>
    </message>
    <message>
        <source>Print a row for each run or value, for spreadsheets.</source>
        <translation>Escribe una fila por partida o por valor, para hojas de cálculo.</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 y --%2 no se pueden usar a la vez.</translation>
    </message>
    <message>
        <source>--%1 needs --%2 as well.</source>
        <translation>--%1 necesita también --%2.</translation>
    </message>
    <message>
        <source>Have a bot play the game many times, and say how it went.</source>
        <translation>Hace que un bot juegue muchas partidas, y dice cómo le fue.</translation>
    </message>
    <message>
        <source>Use the general bot even if the game has a bot.cpp.</source>
        <translation>Usa el bot general aunque el juego tenga un bot.cpp.</translation>
    </message>
    <message>
        <source>How many runs to play; 200 unless given, or 40 with the general bot.</source>
        <translation>Cuántas partidas se juegan; 200 si no se indica, o 40 con el bot general.</translation>
    </message>
</context>
<context>
    <name>PlaytestTables</name>
    <message>
        <source>Skill: %1. Runs: %2. Time limit: %3 s.</source>
        <translation>Nivel: %1. Partidas: %2. Límite de tiempo: %3 s.</translation>
    </message>
    <message>
        <source>1 in 10 below</source>
        <translation>1 de 10 por debajo</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>1 in 10 above</source>
        <translation>1 de 10 por encima</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Median length</source>
        <translation>Duración mediana</translation>
    </message>
    <message>
        <source>Median score</source>
        <translation>Puntuación mediana</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
</context>
<context>
    <name>PlaytestText</name>
    <message>
        <source>Novice</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>Crashed or hung</source>
        <translation>Falló o se colgó</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>%1: with seed %2, at tick %3: %4</source>
        <translation>%1: con la semilla %2, en el tick %3: %4</translation>
    </message>
    <message>
        <source>The bot looked for these boxes, and inspect() never reported them: %1.</source>
        <translation>El bot buscó estas cajas, e inspect() nunca informó de ellas: %1.</translation>
    </message>
    <message>
        <source>Played by the general bot, which is a rough model of a person.</source>
        <translation>Jugó el bot general, que es un modelo aproximado de una persona.</translation>
    </message>
    <message>
        <source>inspect() reports no score and no ending, so the bot only wanders.</source>
        <translation>inspect() no informa de puntos ni de un final, así que el bot solo deambula.</translation>
    </message>
    <message>
        <source>Played by this game&apos;s own bot, which is only a model of players.</source>
        <translation>Jugó el bot de este juego, que solo es un modelo de jugador.</translation>
    </message>
</context>
<context>
    <name>Prediction</name>
    <message>
        <source>No line of the program of “%1” has any of the words “%2”.</source>
        <translation>Ninguna línea del programa de «%1» tiene alguna de las palabras «%2».</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>These quotes are curly, as in a document. C++ only understands straight ones.</source>
        <translation>Estas comillas son tipográficas, como las de un documento. C++ solo entiende las rectas.</translation>
    </message>
    <message>
        <source>There is an invisible character here that is not an ordinary space. It often comes with text pasted from a document or a web page.</source>
        <translation>Aquí hay un carácter invisible que no es un espacio normal. Suele venir al pegar texto de un documento o de una página web.</translation>
    </message>
    <message>
        <source>There are more values between these braces than there is room for.</source>
        <translation>Entre estas llaves hay más valores de los que caben.</translation>
    </message>
    <message>
        <source>The compiler does not understand this. Look for a slip here or just before.</source>
        <translation>El compilador no entiende esto. Busca un descuido aquí o justo antes.</translation>
    </message>
    <message>
        <source>Use straight quotes</source>
        <translation>Usar comillas rectas</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>Usar espacios normales</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Cambiar por %1</translation>
    </message>
    <message>
        <source>Use semicolons</source>
        <translation>Usar punto y coma</translation>
    </message>
    <message>
        <source>Use a dot</source>
        <translation>Usar un punto</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarlo</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>`-&gt;` is only for pointers, and `%1` is not one. Write a dot: `%1.%2`.</source>
        <translation>`-&gt;` solo sirve para punteros, y `%1` no lo es. Escribe un punto: `%1.%2`.</translation>
    </message>
    <message>
        <source>`%1` is a pointer, so its parts are reached with an arrow: `%1-&gt;%2`.</source>
        <translation>`%1` es un puntero, así que a sus partes se llega con una flecha: `%1-&gt;%2`.</translation>
    </message>
    <message>
        <source>`%1` is of type `%3`, which has no named parts, so `.%2` cannot follow it.</source>
        <translation>`%1` es de tipo `%3`, que no tiene partes con nombre, así que no puede llevar `.%2` detrás.</translation>
    </message>
    <message>
        <source>`%1` is one value, not a list, so it takes no `[ ]`.</source>
        <translation>`%1` es un solo valor, no una lista, así que no lleva `[ ]`.</translation>
    </message>
    <message>
        <source>`%1` is a function, so its values go in parentheses, not in square brackets.</source>
        <translation>`%1` es una función, así que sus valores van entre paréntesis, no entre corchetes.</translation>
    </message>
    <message>
        <source>What goes between `[ ]` must be a whole number, and `%1` is not. For one with decimals, use `roundDown`.</source>
        <translation>Lo que va entre `[ ]` debe ser un número entero, y `%1` no lo es. Si tiene decimales, usa `roundDown`.</translation>
    </message>
    <message>
        <source>A key goes by its name, with no quotes: `%1`.</source>
        <translation>Una tecla se indica por su nombre, sin comillas: `%1`.</translation>
    </message>
    <message>
        <source>C++ multiplies only where there is a `*`. Write `%1`.</source>
        <translation>C++ solo multiplica donde hay un `*`. Escribe `%1`.</translation>
    </message>
    <message>
        <source>C++ cannot read `%1` as a number. A number has only digits and at most one dot, with no unit after it.</source>
        <translation>C++ no puede leer `%1` como un número. Un número solo tiene cifras y como mucho un punto, sin ninguna unidad detrás.</translation>
    </message>
    <message>
        <source>A whole number that starts with 0 is read in base eight, which has no 8 or 9. Write `%1`.</source>
        <translation>Un número entero que empieza con 0 se lee en base ocho, que no tiene 8 ni 9. Escribe `%1`.</translation>
    </message>
    <message>
        <source>The whole condition goes inside one pair of parentheses: `%1 ((…) %2 (…))`.</source>
        <translation>Toda la condición va dentro de un solo par de paréntesis: `%1 ((…) %2 (…))`.</translation>
    </message>
    <message>
        <source>`%1` is a result, not a variable, so it cannot be changed. The variable that changes goes alone on the left of `=`, as in `x = x + 1;`</source>
        <translation>`%1` es un resultado, no una variable, así que no se puede cambiar. La variable que cambia va sola a la izquierda del `=`, como en `x = x + 1;`</translation>
    </message>
    <message>
        <source>A closing `}` is missing here. The block that opens with `{` on line %1 never ends.</source>
        <translation>Aquí falta una `}` de cierre. El bloque que se abre con `{` en la línea %1 nunca termina.</translation>
    </message>
    <message>
        <source>An opening `{` is missing here. The `}` on line %1 has no block to close.</source>
        <translation>Aquí falta una `{` de apertura. La `}` de la línea %1 no tiene ningún bloque que cerrar.</translation>
    </message>
    <message>
        <source>This `%1` has nothing to close. Either it is one too many, or a `%2` is missing before it.</source>
        <translation>Este signo `%1` no cierra nada. O sobra, o antes le falta su pareja `%2`.</translation>
    </message>
    <message>
        <source>The values given to `%1` are not the ones that it takes. Check their number, order and type: `%2`</source>
        <translation>Los valores que le das a `%1` no son los que espera. Revisa cuántos son, su orden y su tipo: `%2`</translation>
    </message>
    <message>
        <source>`%1` takes these values together, as one `%2`, so they go between braces: `%3`.</source>
        <translation>`%1` recibe estos valores juntos, como un solo `%2`, así que van entre llaves: `%3`.</translation>
    </message>
    <message>
        <source>`%1` takes a `%2`, but the items of `%3` are each a `%4`. Give `%5` a function that takes a `%4`.</source>
        <translation>`%1` recibe un `%2`, pero cada elemento de `%3` es un `%4`. Dale a `%5` una función que reciba un `%4`.</translation>
    </message>
    <message>
        <source>`%1` needs the name of a function, with no parentheses after it. That function must take one item of this list and give back a value, and no other function may have its name.</source>
        <translation>`%1` necesita el nombre de una función, sin paréntesis detrás. Esa función debe recibir un elemento de esta lista y devolver un valor, y ninguna otra función puede llamarse igual.</translation>
    </message>
    <message>
        <source>`%1` does not work between a `%2` and a `%3`. Use the part that you mean, such as a position&apos;s `.x`.</source>
        <translation>`%1` no funciona entre un `%2` y un `%3`. Usa la parte que te interesa, como la `.x` de una posición.</translation>
    </message>
    <message>
        <source>The types do not match here: this gives one kind of value where another is needed, such as a text or a `Vec` in place of a number.</source>
        <translation>Aquí los tipos no coinciden: das una clase de valor donde hace falta otra, como un texto o un `Vec` en lugar de un número.</translation>
    </message>
    <message>
        <source>C++ does not understand the character `%1` outside quotes or a comment.</source>
        <translation>C++ no entiende el carácter `%1` fuera de unas comillas o de un comentario.</translation>
    </message>
    <message>
        <source>This text is never closed. It needs another `%1` at its end, on the same line.</source>
        <translation>Este texto nunca se cierra. Necesita otra comilla `%1` al final, en la misma línea.</translation>
    </message>
    <message>
        <source>This comment is never closed. What starts with `/*` must end with `*/`.</source>
        <translation>Este comentario nunca se cierra. Lo que empieza con `/*` debe terminar con `*/`.</translation>
    </message>
    <message>
        <source>This works out a value and throws it away, so it changes nothing. To change a variable, use `=` or `+=`, as in `score += 1;`</source>
        <translation>Esto calcula un valor y lo descarta, así que no cambia nada. Para cambiar una variable, usa `=` o `+=`, como en `score += 1;`</translation>
    </message>
    <message>
        <source>This looks like part of the `%1` above, but with no braces that takes only one instruction, so this one runs anyway. Put them all between `{` and `}`.</source>
        <translation>Esto parece parte del `%1` de arriba, pero, sin llaves, el `%1` solo abarca una instrucción, así que esto se ejecuta de todos modos. Pon todas las instrucciones entre `{` y `}`.</translation>
    </message>
    <message>
        <source>With no `break;` after this, the next `case` runs as well. End this one with `break;` or, if you mean it, with `[[fallthrough]];`</source>
        <translation>Sin un `break;` después de esto, también se ejecuta el siguiente `case`. Termina este con `break;` o, si lo haces a propósito, con `[[fallthrough]];`</translation>
    </message>
    <message>
        <source>This instruction changes a variable and also uses it elsewhere, in an order that the compiler chooses. Split it in two.</source>
        <translation>Esta instrucción cambia una variable y además la usa en otra parte, en un orden que elige el compilador. Divídela en dos.</translation>
    </message>
    <message>
        <source>This compares something with itself, so the answer is always the same. One side was probably meant to be something else.</source>
        <translation>Esto compara algo consigo mismo, así que la respuesta siempre es la misma. Seguramente uno de los lados debía ser otra cosa.</translation>
    </message>
    <message>
        <source>`%1` is only a copy of what `%4` is given, so the change on line %2 is lost when `%4` ends. To change the original, write `%3`.</source>
        <translation>`%1` es solo una copia de lo que recibe `%4`, así que el cambio de la línea %2 se pierde cuando `%4` termina. Para cambiar el original, escribe `%3`.</translation>
    </message>
    <message>
        <source>`%1` is only a copy of each item, so the change on line %2 never reaches the list. To change the items themselves, write `%3`.</source>
        <translation>`%1` es solo una copia de cada elemento, así que el cambio de la línea %2 nunca llega a la lista. Para cambiar los elementos de verdad, escribe `%3`.</translation>
    </message>
    <message>
        <source>`%1` is only a copy of `%4`, and nothing uses it after the change on line %2. To change `%4` itself, write `%3`.</source>
        <translation>`%1` es solo una copia de `%4`, y nada la usa después del cambio de la línea %2. Para cambiar `%4` de verdad, escribe `%3`.</translation>
    </message>
    <message>
        <source>`%1` is %3, because dividing whole numbers drops the decimals. Write `%2` to keep them.</source>
        <translation>`%1` da %3, porque al dividir números enteros se pierden los decimales. Escribe `%2` para conservarlos.</translation>
    </message>
    <message>
        <source>Both sides of `%1` are whole numbers, so the division drops its decimals: `2 / 3` gives 0. Write `%2` to keep them.</source>
        <translation>Los dos lados de `%1` son números enteros, así que la división pierde los decimales: `2 / 3` da 0. Escribe `%2` para conservarlos.</translation>
    </message>
    <message>
        <source>This goes into a whole number, which drops the decimals: `%1` becomes %2. To keep them, use `float` in place of `int`.</source>
        <translation>Esto se guarda en un número entero, que pierde los decimales: `%1` se queda en %2. Para conservarlos, usa `float` en vez de `int`.</translation>
    </message>
    <message>
        <source>`%1` needs a type before its name, such as `int` for a whole number or `float` for decimals.</source>
        <translation>`%1` necesita un tipo antes de su nombre, como `int` para un número entero o `float` para decimales.</translation>
    </message>
    <message>
        <source>`%1` needs a type before its name: the one that it gives back, or `void` if it gives nothing.</source>
        <translation>`%1` necesita un tipo antes de su nombre: el que devuelve, o `void` si no devuelve nada.</translation>
    </message>
    <message>
        <source>A new variable gets its first value with a single `=`. Two of them only compare.</source>
        <translation>Una variable nueva recibe su valor inicial con un solo `=`. Dos seguidos solo comparan.</translation>
    </message>
    <message>
        <source>The type makes a new variable, which has no value yet for `%1` to change. Give it one with `=`, or take the type away to change one that exists.</source>
        <translation>El tipo crea una variable nueva, que aún no tiene un valor que `%1` pueda cambiar. Dale uno con `=`, o quita el tipo para cambiar una que ya existe.</translation>
    </message>
    <message>
        <source>`%1` is a type, but the variable on line %2 has the same name and hides it. Give the variable another name.</source>
        <translation>`%1` es un tipo, pero la variable de la línea %2 se llama igual y lo oculta. Ponle otro nombre a la variable.</translation>
    </message>
    <message>
        <source>Types go where a function is defined, not where it is called. Here give it only the value, without `%1`.</source>
        <translation>Los tipos van donde se define una función, no donde se la llama. Aquí dale solo el valor, sin `%1`.</translation>
    </message>
    <message>
        <source>`%1` is a type, and a value is needed here. Write the name of a variable of that type.</source>
        <translation>`%1` es un tipo, y aquí hace falta un valor. Escribe el nombre de una variable de ese tipo.</translation>
    </message>
    <message>
        <source>Neither C++ nor Palanca has a header called `%1`. Check its spelling, or take the line out.</source>
        <translation>Ni C++ ni Palanca tienen una cabecera llamada `%1`. Revisa cómo está escrito, o quita la línea.</translation>
    </message>
    <message>
        <source>A game is a single file, so it cannot include `%1`, even from its own folder. Put that code here, in place of this line.</source>
        <translation>Un juego es un solo archivo, así que no puede incluir `%1`, aunque esté en su misma carpeta. Pon ese código aquí, en lugar de esta línea.</translation>
    </message>
    <message>
        <source>An `#include` is written like this, with no semicolon: `#include &lt;cmath&gt;` or `#include &quot;palanca.h&quot;`.</source>
        <translation>Un `#include` se escribe así, sin punto y coma: `#include &lt;cmath&gt;` o `#include &quot;palanca.h&quot;`.</translation>
    </message>
    <message>
        <source>If this is meant as a comment, start it with two slashes: `//`</source>
        <translation>Si esto es un comentario, empiézalo con dos barras: `//`</translation>
    </message>
    <message>
        <source>A `#define` needs a name, and each use of it as many values as it has parameters. A constant or a function is safer: `const int LIVES = 3;`</source>
        <translation>Un `#define` necesita un nombre, y cada uso, tantos valores como parámetros tenga. Una constante o una función es más segura: `const int LIVES = 3;`</translation>
    </message>
    <message>
        <source>C++ writes this as `%1`, not `%2`.</source>
        <translation>En C++ esto se escribe `%1`, no `%2`.</translation>
    </message>
    <message>
        <source>C++ has no `**` for powers. Multiply, as in `x * x`, or use `pow(x, n)` from `&lt;cmath&gt;`.</source>
        <translation>C++ no tiene `**` para las potencias. Multiplica, como en `x * x`, o usa `pow(x, n)` de `&lt;cmath&gt;`.</translation>
    </message>
    <message>
        <source>In C++ `//` starts a comment, so the rest of this line is left out. To divide, write one `/`: between whole numbers it drops the decimals.</source>
        <translation>En C++ `//` empieza un comentario, así que el resto de esta línea se ignora. Para dividir, escribe una sola `/`: entre números enteros descarta los decimales.</translation>
    </message>
    <message>
        <source>In C++ a list of values goes between braces, not square brackets: `%1`.</source>
        <translation>En C++ una lista de valores va entre llaves, no entre corchetes: `%1`.</translation>
    </message>
    <message>
        <source>C++ has no `=&gt;` for functions. Write one with its types, outside any other: `int twice(int n) { return n * 2; }`</source>
        <translation>C++ no tiene `=&gt;` para las funciones. Escribe una con sus tipos, fuera de cualquier otra: `int doble(int n) { return n * 2; }`</translation>
    </message>
    <message>
        <source>In C++ no `:` follows `%1`. What belongs to it goes between `{` and `}`.</source>
        <translation>En C++ no van dos puntos (`:`) después de `%1`. Lo que le pertenece va entre `{` y `}`.</translation>
    </message>
    <message>
        <source>C++ does not know `%1`. Here you write `%2`.</source>
        <translation>C++ no conoce `%1`. Aquí se escribe `%2`.</translation>
    </message>
    <message>
        <source>C++ does not know `%1`. To show something in the game, use `canvas.text` in `draw`. To write in the console, use `printf`, with `#include &lt;cstdio&gt;`.</source>
        <translation>C++ no conoce `%1`. Para mostrar algo en el juego, usa `canvas.text` en `draw`. Para escribir en la consola, usa `printf`, con `#include &lt;cstdio&gt;`.</translation>
    </message>
    <message>
        <source>C++ does not know `%1`. A type goes in its place: `int` for a whole number, `float` for decimals, `bool` for true or false.</source>
        <translation>C++ no conoce `%1`. En su lugar va un tipo: `int` para un número entero, `float` para decimales, `bool` para verdadero o falso.</translation>
    </message>
    <message>
        <source>C++ does not know `%1`. A function starts with the type that it gives back, or with `void` if it gives nothing, and its body goes in braces: `void %2(int n) { … }`.</source>
        <translation>C++ no conoce `%1`. Una función empieza con el tipo que devuelve, o con `void` si no devuelve nada, y su cuerpo va entre llaves: `void %2(int n) { … }`.</translation>
    </message>
    <message>
        <source>There is no `%1` here: `update` already runs 60 times a second, for ever, and must finish at once. To wait, count the seconds in a field of `Game`: `game.timer += DT;`</source>
        <translation>Aquí no existe `%1`: `update` ya se ejecuta 60 veces por segundo, por siempre, y debe terminar enseguida. Para esperar, cuenta los segundos en un campo de `Game`: `game.timer += DT;`</translation>
    </message>
    <message>
        <source>`%1` changes nothing: it gives back a value, and this throws it away. To keep it, store it: `%2 = %3;`</source>
        <translation>`%1` no cambia nada: devuelve un valor, y aquí se descarta. Para conservarlo, guárdalo: `%2 = %3;`</translation>
    </message>
    <message>
        <source>`empty()` only asks whether the list is empty, and changes nothing. To empty it, write `clear()`.</source>
        <translation>`empty()` solo pregunta si la lista está vacía, y no cambia nada. Para vaciarla, escribe `clear()`.</translation>
    </message>
    <message>
        <source>`%1` is a function, and naming it does not run it. It needs parentheses: `%1(%2)`.</source>
        <translation>`%1` es una función, y nombrarla no la ejecuta. Necesita paréntesis: `%1(%2)`.</translation>
    </message>
    <message>
        <source>Nothing calls `%1`, so it never runs. Call it from `update`, from `draw`, or from a function that they call.</source>
        <translation>Nada llama a `%1`, así que nunca se ejecuta. Llámala desde `update`, desde `draw` o desde una función a la que ellas llamen.</translation>
    </message>
    <message>
        <source>`%1` is declared here and used on line %2, but its body is never written with these same parameters, so the game cannot start.</source>
        <translation>`%1` se declara aquí y se usa en la línea %2, pero su cuerpo no está escrito con estos mismos parámetros, así que el juego no puede empezar.</translation>
    </message>
    <message>
        <source>Drawing only looks at the game, so this change to `%1` is undone after each frame. Make it in `update`.</source>
        <translation>Dibujar solo mira el juego, así que este cambio en `%1` se deshace después de cada fotograma. Hazlo en `update`.</translation>
    </message>
    <message>
        <source>This takes items out of `%1` while the loop on line %2 walks it, so the loop skips one item and visits another twice. Use `removeIf` after the loop, or leave the loop with `break`.</source>
        <translation>Esto quita elementos de `%1` mientras el bucle de la línea %2 la recorre, así que el bucle se salta un elemento y repite otro. Usa `removeIf` después del bucle, o sal del bucle con `break`.</translation>
    </message>
    <message>
        <source>After this the next item of `%1` moves down to place `%2`, and the loop goes on past it without looking at it. Use `removeIf`, or write `%2--;` after removing.</source>
        <translation>Después de esto, el siguiente elemento de `%1` baja al lugar `%2`, y el bucle sigue adelante sin mirarlo. Usa `removeIf`, o escribe `%2--;` después de quitarlo.</translation>
    </message>
    <message>
        <source>The compiler chooses which of these two lucky numbers is drawn first, so the same run can go differently on another computer. Store `%1` in a variable first, on a line of its own.</source>
        <translation>El compilador elige cuál de estos dos números al azar sale primero, así que la misma partida puede ser distinta en otra computadora. Guarda antes `%1` en una variable, en su propia línea.</translation>
    </message>
    <message>
        <source>The name `%1` is already declared on line %2. Remove one of the two, or give this one another name.</source>
        <translation>El nombre `%1` ya está declarado en la línea %2. Quita uno de los dos, o ponle otro nombre a este.</translation>
    </message>
    <message>
        <source>The name `%1` is already taken by Palanca or by C++. Choose another one.</source>
        <translation>El nombre `%1` ya lo usa Palanca o C++. Elige otro.</translation>
    </message>
    <message>
        <source>A button is not true or false by itself. Add `.held` for “is down” or `.pressed` for “has just gone down”.</source>
        <translation>Un botón no es verdadero ni falso por sí solo. Añade `.held` para «está pulsado» o `.pressed` para «se acaba de pulsar».</translation>
    </message>
    <message>
        <source>`%1` is a value here, not a function, so it cannot be followed by parentheses. To multiply, write `*` before them.</source>
        <translation>Aquí `%1` es un valor, no una función, así que no puede llevar paréntesis detrás. Para multiplicar, escribe `*` antes de ellos.</translation>
    </message>
    <message>
        <source>`%` only works with whole numbers. With decimals, use `wrap(value, size)`.</source>
        <translation>`%` solo funciona con números enteros. Con decimales, usa `wrap(valor, tamaño)`.</translation>
    </message>
    <message>
        <source>This function has to give back a value, so write one after `return`.</source>
        <translation>Esta función tiene que devolver un valor, así que escribe uno después de `return`.</translation>
    </message>
    <message>
        <source>This function is `void`, so it cannot give back a value. Change `void` to the value&apos;s type, or remove the value.</source>
        <translation>Esta función es `void`, así que no puede devolver un valor. Cambia `void` por el tipo del valor, o quita el valor.</translation>
    </message>
    <message>
        <source>`%1` is a constant, so the game cannot change it. For a value that changes, add a field to `Game` that starts as `%1`.</source>
        <translation>`%1` es una constante, así que el juego no puede cambiarla. Para tener un valor que cambie, añade a `Game` un campo que empiece valiendo `%1`.</translation>
    </message>
    <message>
        <source>Drawing can look at the game but not change it. Make this change in `update`.</source>
        <translation>Al dibujar se puede mirar el juego, pero no cambiarlo. Haz este cambio en `update`.</translation>
    </message>
    <message>
        <source>`%1` is marked `const` here, so it can be read but not changed.</source>
        <translation>Aquí `%1` está marcado como `const`, así que se puede leer pero no cambiar.</translation>
    </message>
    <message>
        <source>`break` only works inside a loop or a `switch`, and `continue` inside a loop. To leave the function, write `return`.</source>
        <translation>`break` solo funciona dentro de un bucle o de un `switch`, y `continue`, dentro de un bucle. Para salir de la función, escribe `return`.</translation>
    </message>
    <message>
        <source>This label only works between the braces of a `switch`. Look for a brace that closes too soon.</source>
        <translation>Esta etiqueta solo funciona entre las llaves de un `switch`. Busca una llave que se cierre antes de tiempo.</translation>
    </message>
    <message>
        <source>This `switch` already has this case. Each value can appear only once.</source>
        <translation>Este `switch` ya tiene este caso. Cada valor puede aparecer una sola vez.</translation>
    </message>
    <message>
        <source>The `case` above declares a variable, so its instructions need braces of their own: `case 1: { … }`.</source>
        <translation>El `case` de arriba declara una variable, así que sus instrucciones necesitan sus propias llaves: `case 1: { … }`.</translation>
    </message>
    <message>
        <source>A `switch` only chooses by a whole number, a letter or an `enum`. For anything else, use `if` and `else if`.</source>
        <translation>Un `switch` solo elige según un número entero, una letra o un `enum`. Para lo demás, usa `if` y `else if`.</translation>
    </message>
    <message>
        <source>No line of this function has the label `%1`. A loop or an `if` is usually clearer than `goto`.</source>
        <translation>Ninguna línea de esta función tiene la etiqueta `%1`. Un bucle o un `if` suele ser más claro que `goto`.</translation>
    </message>
    <message>
        <source>A `*` with nothing before it follows a pointer, and this is not one. To multiply, it needs a value on each side.</source>
        <translation>Un `*` sin nada delante lee el valor al que apunta un puntero, y esto no es un puntero. Para multiplicar, necesita un valor a cada lado.</translation>
    </message>
    <message>
        <source>`&amp;` takes the address of a variable, and what follows it here is a result. For “and”, write `&amp;&amp;`.</source>
        <translation>`&amp;` toma la dirección de una variable, y lo que le sigue aquí es un resultado. Para decir «y», escribe `&amp;&amp;`.</translation>
    </message>
    <message>
        <source>An array needs its size between the square brackets, as in `int marks[10];`. For one that grows, use a `List`.</source>
        <translation>Un array necesita su tamaño entre los corchetes, como en `int marks[10];`. Si debe crecer, usa una `List`.</translation>
    </message>
    <message>
        <source>This has to be known before the game starts, so it must be a number or a `const`, and not a variable.</source>
        <translation>Esto tiene que saberse antes de que empiece el juego, así que debe ser un número o un `const`, y no una variable.</translation>
    </message>
    <message>
        <source>An array cannot be given a value all at once. Set its items one by one, as in `marks[0] = 1;`, or use a `List`.</source>
        <translation>A un array no se le puede dar un valor de una sola vez. Asigna sus elementos uno por uno, como en `marks[0] = 1;`, o usa una `List`.</translation>
    </message>
    <message>
        <source>The first values of an array go between braces: `int marks[3] = {1, 2, 3};`</source>
        <translation>Los valores iniciales de un array van entre llaves: `int marks[3] = {1, 2, 3};`</translation>
    </message>
    <message>
        <source>This declaration has two types, and there is room for only one.</source>
        <translation>Esta declaración tiene dos tipos, y solo cabe uno.</translation>
    </message>
    <message>
        <source>`void` means “nothing”: no variable can be of that type, and a `void` function gives back no value to use.</source>
        <translation>`void` significa «nada»: ninguna variable puede ser de ese tipo, y una función `void` no devuelve ningún valor que se pueda usar.</translation>
    </message>
    <message>
        <source>This type is not fully defined yet at this point. Define its `struct` further up; a `struct` cannot hold itself.</source>
        <translation>Este tipo todavía no está definido del todo en este punto. Define su `struct` más arriba; un `struct` no puede contenerse a sí mismo.</translation>
    </message>
    <message>
        <source>Single quotes must hold one letter. A space is `&apos; &apos;`, and an empty text is `&quot;&quot;`.</source>
        <translation>Entre comillas simples debe haber una letra. Un espacio es `&apos; &apos;`, y un texto vacío es `&quot;&quot;`.</translation>
    </message>
    <message>
        <source>This mixes a pointer or an array with a plain value. `*p` or `p[0]` is the value that `p` leads to, and `&amp;x` is a pointer to `x`.</source>
        <translation>Aquí se mezcla un puntero o un array con un valor simple. `*p` o `p[0]` es el valor al que lleva `p`, y `&amp;x` es un puntero a `x`.</translation>
    </message>
    <message>
        <source>A condition must be true or false, and this is neither. Compare one of its parts with something, as in `ball.x &gt; 0`.</source>
        <translation>Una condición debe ser verdadera o falsa, y esto no es ni lo uno ni lo otro. Compara una de sus partes con algo, como en `ball.x &gt; 0`.</translation>
    </message>
    <message>
        <source>`%1` is private, so only its own `class` can use it. Write `struct` in place of `class`, or `public:` above it.</source>
        <translation>`%1` es privado, así que solo puede usarlo su propia `class`. Escribe `struct` en vez de `class`, o `public:` encima.</translation>
    </message>
    <message>
        <source>To use `%1`, the file needs this line at the top: `%2`</source>
        <translation>Para usar `%1`, el archivo necesita esta línea al principio: `%2`</translation>
    </message>
    <message>
        <source>Nothing is called `%1`. Check its spelling, or declare it before you use it.</source>
        <translation>No hay nada llamado `%1`. Revisa cómo está escrito, o decláralo antes de usarlo.</translation>
    </message>
    <message>
        <source>There is no colour called `%1` yet. A colour is its red, green and blue, each from 0 to 255: `%2`</source>
        <translation>Todavía no hay un color llamado `%1`. Un color es su rojo, su verde y su azul, cada uno de 0 a 255: `%2`</translation>
    </message>
    <message>
        <source>`%1` belongs to something else, so it needs its full name here: `%2`</source>
        <translation>`%1` pertenece a otra cosa, así que aquí necesita su nombre completo: `%2`</translation>
    </message>
    <message>
        <source>Change to %2</source>
        <translation>Cambiar por %2</translation>
    </message>
    <message>
        <source>`%1` only exists inside the block where it is declared, on line %2. Declare it further out, or make it a field of `Game`.</source>
        <translation>`%1` solo existe dentro del bloque donde se declara, en la línea %2. Decláralo más afuera, o conviértelo en un campo de `Game`.</translation>
    </message>
    <message>
        <source>There is no `%1` in this function. A function only has what it is given in its parentheses: `%2`</source>
        <translation>En esta función no existe `%1`. Una función solo tiene lo que recibe entre sus paréntesis: `%2`</translation>
    </message>
    <message>
        <source>`%1` is defined further down, on line %2, but C++ reads from top to bottom. Move its definition above the code that uses it.</source>
        <translation>`%1` se define más abajo, en la línea %2, pero C++ lee de arriba abajo. Pon su definición encima del código que lo usa.</translation>
    </message>
    <message>
        <source>`%1` is defined further down, on line %2, but C++ reads from top to bottom. Move it above the code that uses it, or announce it there with this declaration: `%3`</source>
        <translation>`%1` se define más abajo, en la línea %2, pero C++ lee de arriba abajo. Pon su definición antes del código que la usa, o anúnciala allí con esta declaración: `%3`</translation>
    </message>
    <message>
        <source>Nothing is called `%1`. Did you mean `%2`?</source>
        <translation>No hay nada llamado `%1`. ¿Quisiste decir `%2`?</translation>
    </message>
    <message>
        <source>`%3` has nothing called `%1`. Did you mean `%2`?</source>
        <translation>`%3` no tiene nada llamado `%1`. ¿Quisiste decir `%2`?</translation>
    </message>
    <message>
        <source>`%2` has nothing called `%1`. Check the spelling, and look at what `%2` holds.</source>
        <translation>`%2` no tiene nada llamado `%1`. Revisa cómo está escrito y mira qué contiene `%2`.</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Corregirlo</translation>
    </message>
    <message>
        <source>A closing `%1` is missing here. Every `%2` needs its own.</source>
        <translation>Aquí falta un `%1` de cierre. Cada `%2` necesita el suyo.</translation>
    </message>
    <message>
        <source>C++ works out `%1` first, and then compares its answer, 0 or 1, with `%2`. To test both things, write `%3`.</source>
        <translation>C++ calcula primero `%1`, y luego compara su respuesta, 0 o 1, con `%2`. Para comprobar las dos cosas, escribe `%3`.</translation>
    </message>
    <message>
        <source>`%1` is not compared with anything here: by itself it counts as true, unless it is 0. Write each comparison in full: `%2`.</source>
        <translation>Aquí `%1` no se compara con nada: por sí solo cuenta como verdadero, salvo que sea 0. Escribe cada comparación completa: `%2`.</translation>
    </message>
    <message>
        <source>`=%1` throws the old value away, and stores `%2` in its place. To count on from the old value, write `%1=`.</source>
        <translation>`=%1` descarta el valor anterior y guarda `%2` en su lugar. Para seguir contando desde el valor anterior, escribe `%1=`.</translation>
    </message>
    <message>
        <source>In C++ `^` is not a power: it mixes the bits of whole numbers, so `3 ^ 2` is 1. Multiply, as in `x * x`, or use `pow(x, n)` from `&lt;cmath&gt;`.</source>
        <translation>En C++ `^` no es una potencia: mezcla los bits de números enteros, así que `3 ^ 2` da 1. Multiplica, como en `x * x`, o usa `pow(x, n)` de `&lt;cmath&gt;`.</translation>
    </message>
    <message>
        <source>A semicolon is missing here. In C++ every instruction ends with `;` as a sentence ends with a full stop.</source>
        <translation>Aquí falta un punto y coma. En C++ cada instrucción termina con `;` igual que una frase termina con un punto.</translation>
    </message>
    <message>
        <source>A comma seems to be missing between `%1` and `%2`.</source>
        <translation>Parece que falta una coma entre `%1` y `%2`.</translation>
    </message>
    <message>
        <source>Something is missing between `%1` and `%2`, such as `+`, `*` or `=`.</source>
        <translation>Falta algo entre `%1` y `%2`, como `+`, `*` o `=`.</translation>
    </message>
    <message>
        <source>What follows `%1` goes in parentheses, like this: `%1 (…)`</source>
        <translation>Lo que sigue a `%1` va entre paréntesis, así: `%1 (…)`</translation>
    </message>
    <message>
        <source>The three parts of a `for` are separated by semicolons, not commas: `for (int i = 0; i &lt; 10; i++)`</source>
        <translation>Las tres partes de un `for` se separan con punto y coma, no con comas: `for (int i = 0; i &lt; 10; i++)`</translation>
    </message>
    <message>
        <source>A `for` has three parts, with a semicolon between each two: `for (int i = 0; i &lt; 10; i++)`</source>
        <translation>Un `for` tiene tres partes, separadas por punto y coma: `for (int i = 0; i &lt; 10; i++)`</translation>
    </message>
    <message>
        <source>This `else` has no `if` just before it. When an `if` has several instructions, put them between `{` and `}`.</source>
        <translation>Este `else` no tiene un `if` justo antes. Cuando un `if` tiene varias instrucciones, ponlas entre `{` y `}`.</translation>
    </message>
    <message>
        <source>This semicolon ends the `if`, which leaves its `else` alone. No semicolon goes between `}` and `else`.</source>
        <translation>Este punto y coma termina el `if` y deja solo a su `else`. Entre `}` y `else` no va punto y coma.</translation>
    </message>
    <message>
        <source>`%1` has to give back a value, but it can reach its end without a `return`.</source>
        <translation>`%1` tiene que devolver un valor, pero puede llegar a su final sin un `return`.</translation>
    </message>
    <message>
        <source>A single `=` stores a value. To ask whether two values are equal, write `==`.</source>
        <translation>Un solo `=` guarda un valor. Para preguntar si dos valores son iguales, escribe `==`.</translation>
    </message>
    <message>
        <source>`==` only compares, so this changes nothing. To store a value, write a single `=`.</source>
        <translation>`==` solo compara, así que esto no cambia nada. Para guardar un valor, escribe un solo `=`.</translation>
    </message>
    <message>
        <source>This semicolon ends the `%1` too soon, so the code after it does not belong to the `%1`.</source>
        <translation>Este punto y coma termina el `%1` antes de tiempo, así que el código que sigue no pertenece al `%1`.</translation>
    </message>
    <message>
        <source>C++ writes decimals with a dot: `%1`, not `%2`.</source>
        <translation>En C++ los decimales se escriben con punto: `%1`, no `%2`.</translation>
    </message>
    <message>
        <source>A number or a name is missing after `%1` here.</source>
        <translation>Aquí falta un número o un nombre después de `%1`.</translation>
    </message>
    <message>
        <source>A name is missing after `%1` here.</source>
        <translation>Aquí falta un nombre después de `%1`.</translation>
    </message>
    <message>
        <source>An instruction, or a block between `{` and `}`, is missing after `%1` here.</source>
        <translation>Aquí falta una instrucción, o un bloque entre `{` y `}`, después de `%1`.</translation>
    </message>
    <message>
        <source>A `do` ends with its condition: `do { … } while (…);`</source>
        <translation>Un `do` termina con su condición: `do { … } while (…);`</translation>
    </message>
    <message>
        <source>A `:` is missing here, as in `case 1:` or in `a ? b : c`.</source>
        <translation>Aquí faltan dos puntos (`:`), como en `case 1:` o en `a ? b : c`.</translation>
    </message>
    <message>
        <source>This instruction is outside every function, so it would never run. Move it into one, such as `update`.</source>
        <translation>Esta instrucción está fuera de toda función, así que nunca se ejecutaría. Llévala dentro de una, como `update`.</translation>
    </message>
    <message>
        <source>An `else` takes no condition. To test another one, write `else if (…)`.</source>
        <translation>Un `else` no lleva condición. Para comprobar otra, escribe `else if (…)`.</translation>
    </message>
    <message>
        <source>A function cannot be defined inside another. Move `%1` out, above the function that uses it.</source>
        <translation>No se puede definir una función dentro de otra. Saca `%1` y ponla encima de la función que la usa.</translation>
    </message>
    <message>
        <source>This semicolon cuts the function off from its body. No semicolon goes before the `{`.</source>
        <translation>Este punto y coma separa la función de su cuerpo. Antes de la `{` no va punto y coma.</translation>
    </message>
    <message>
        <source>`%1` cannot be a name. A name is one word, starts with a letter, and is not one of the words of C++ itself.</source>
        <translation>`%1` no puede ser un nombre. Un nombre es una sola palabra, empieza por una letra y no es una de las palabras propias de C++.</translation>
    </message>
    <message>
        <source>`%1` is a whole number, so it drops the decimals of `%2` at each tick, and may never grow at all. Declare it as a `float`, on line %3.</source>
        <translation>`%1` es un número entero, así que en cada tick pierde los decimales de `%2`, y puede que nunca crezca. Decláralo como `float`, en la línea %3.</translation>
    </message>
    <message>
        <source>An `int` holds no decimals, so `%1` loses those that line %2 gives it with `DT`. Make it a `float`.</source>
        <translation>Un `int` no guarda decimales, así que `%1` pierde los que la línea %2 le da con `DT`. Haz que sea `float`.</translation>
    </message>
    <message>
        <source>`%1` moves in small steps that are never exact, so it will most likely jump past `%2` without being equal to it. Compare with `%3`.</source>
        <translation>`%1` cambia en pasos pequeños que nunca son exactos, así que lo más probable es que pase de largo por `%2` sin llegar a ser igual. Compara con `%3`.</translation>
    </message>
    <message>
        <source>`%1` is an amount for each second, but this adds all of it at each tick: 60 times too fast. Multiply it by `DT`.</source>
        <translation>`%1` es una cantidad por segundo, pero aquí se suma completa en cada tick: 60 veces más rápido de lo debido. Multiplícala por `DT`.</translation>
    </message>
    <message>
        <source>`+` does not join a number to a text in quotes: a whole number skips that many of its letters. To put the number in the text, write `%1`.</source>
        <translation>`+` no une un número a un texto entre comillas: un número entero se salta esa cantidad de letras. Para poner el número en el texto, escribe `%1`.</translation>
    </message>
    <message>
        <source>Single quotes make a number, the code of a letter, so `%1` is not a text. A text goes in double quotes: `%2`.</source>
        <translation>Las comillas simples dan un número, el código de una letra, así que `%1` no es un texto. Un texto va entre comillas dobles: `%2`.</translation>
    </message>
    <message>
        <source>The parts of a colour go from 0 to 255, not from 0 to 1, so this one is black. You may have meant `%1`.</source>
        <translation>Las partes de un color van de 0 a 255, no de 0 a 1, así que este sale negro. Quizá querías `%1`.</translation>
    </message>
    <message>
        <source>The fourth part of a colour, its opacity, also goes from 0 to 255, so `%1` makes it invisible. You may have meant `%2`.</source>
        <translation>La cuarta parte de un color, su opacidad, también va de 0 a 255, así que `%1` lo hace invisible. Quizá querías `%2`.</translation>
    </message>
    <message>
        <source>The type before `%1` makes a second `%1`, which hides the one on line %2 and leaves it as it was. To change that one, take the type away.</source>
        <translation>El tipo delante de `%1` crea otra variable `%1`, que oculta a la de la línea %2 y la deja como estaba. Para cambiar aquella, quita el tipo.</translation>
    </message>
    <message>
        <source>This makes a new variable `%1`, which nothing uses, and leaves `%2` as it was. To change that one, write `%2` with no type before it.</source>
        <translation>Esto crea una variable nueva `%1`, que nada usa, y deja `%2` como estaba. Para cambiar esa, escribe `%2` sin un tipo delante.</translation>
    </message>
    <message>
        <source>`%1` can be read here before it has a value. Then it is 0, and outside Palanca it could be anything. Give it a first value or, if it has to remember one between ticks, make it a field of `Game`.</source>
        <translation>Aquí `%1` puede leerse antes de tener un valor. Entonces vale 0, y fuera de Palanca podría valer cualquier cosa. Dale un valor inicial o, si debe recordarlo entre ticks, conviértela en un campo de `Game`.</translation>
    </message>
    <message>
        <source>`draw` had its camera at `%1` while `inspect` reported `%2`, so ghosts and outlines show in the wrong place. Give `show.camera` the same point as `canvas.camera`.</source>
        <translation>`draw` tenía la cámara en `%1` mientras `inspect` indicaba `%2`, así que los fantasmas y los contornos salen fuera de lugar. Dale a `show.camera` el mismo punto que a `canvas.camera`.</translation>
    </message>
    <message>
        <source>There is no `%1` in the game&apos;s folder. The nearest name there is `%2`.</source>
        <translation>En la carpeta del juego no está `%1`. El nombre más parecido que hay es `%2`.</translation>
    </message>
    <message>
        <source>There is no `%1` in the game&apos;s folder. Put it there with File → Add pictures or sounds.</source>
        <translation>En la carpeta del juego no está `%1`. Ponlo allí con Archivo → Añadir imágenes o sonidos.</translation>
    </message>
    <message>
        <source>This draws nothing, because its position or its size has stopped being a number. Look for the square root of a negative number, or for a value that is multiplied at each tick until it is infinite.</source>
        <translation>Esto no dibuja nada, porque su posición o su tamaño ha dejado de ser un número. Busca la raíz cuadrada de un número negativo, o un valor que se multiplique en cada tick hasta hacerse infinito.</translation>
    </message>
    <message>
        <source>`%1` only ever grows, and the game will stop when it passes %2 items. Take out those that are no longer needed with `removeIf`, or check `full()` before adding.</source>
        <translation>`%1` no hace más que crecer, y el juego se detendrá cuando pase de %2 elementos. Quita con `removeIf` los que ya no hagan falta, o comprueba `full()` antes de añadir.</translation>
    </message>
    <message>
        <source>`%1` is a whole number, so it drops its decimals after taking away %2: from %3 it goes down to %4. To keep them, use `float` in place of `int`.</source>
        <translation>`%1` es un número entero, así que pierde los decimales después de restarle %2: de %3 baja a %4. Para conservarlos, usa `float` en vez de `int`.</translation>
    </message>
    <message>
        <source>In C++ the parts of a point, a box or a colour go between braces, not parentheses: `%1`.</source>
        <translation>En C++ las partes de un punto, una caja o un color van entre llaves, no entre paréntesis: `%1`.</translation>
    </message>
    <message>
        <source>`%1` is not compared with anything here. Write each comparison in full, and join them with `%3`, or the answer will always be the same: `%2`.</source>
        <translation>Aquí `%1` no se compara con nada. Escribe cada comparación completa y únelas con `%3`; si no, la respuesta será siempre la misma: `%2`.</translation>
    </message>
    <message>
        <source>`%1` cannot be both `%2` and `%3`, so this always gives the same answer. Join the two comparisons with `%4`.</source>
        <translation>`%1` no puede ser `%2` y `%3` a la vez, así que esto siempre da la misma respuesta. Une las dos comparaciones con `%4`.</translation>
    </message>
    <message>
        <source>`!` takes only `%1`, and makes it 0 or 1 before it is compared. To deny the whole comparison, write `%2`.</source>
        <translation>`!` solo afecta a `%1`, y lo convierte en 0 o 1 antes de compararlo. Para negar toda la comparación, escribe `%2`.</translation>
    </message>
    <message>
        <source>`%1` is a whole number, so it drops its decimals after taking away `%2`: while it is above 0, it loses at least 1 at each tick. Declare it as a `float`, on line %3.</source>
        <translation>`%1` es un número entero, así que pierde los decimales después de restarle `%2`: mientras sea mayor que 0, baja al menos 1 en cada tick. Decláralo como `float`, en la línea %3.</translation>
    </message>
    <message>
        <source>`%1` is made anew at each tick, so it never counts more than one step. To keep it from one tick to the next, make it a field of `Game`.</source>
        <translation>`%1` se crea de nuevo en cada tick, así que nunca cuenta más de un paso. Para conservar su valor de un tick al siguiente, haz que sea un campo de `Game`.</translation>
    </message>
    <message>
        <source>`say` puts each value where its text has `{}`. This text has none, so `%1` never shows.</source>
        <translation>`say` pone cada valor donde su texto tiene `{}`. Este texto no tiene ninguno, así que `%1` nunca aparece.</translation>
    </message>
    <message>
        <source>Only `say` fills a `{}`, so here it shows as it is. Write `say(%1, …)`, with the value after the comma.</source>
        <translation>Solo `say` rellena un `{}`, así que aquí se muestra tal cual. Escribe `say(%1, …)`, con el valor después de la coma.</translation>
    </message>
    <message>
        <source>`chance` takes a number from 0 to 1, so with `%1` it is always true. You may have meant `%2`.</source>
        <translation>`chance` recibe un número de 0 a 1, así que con `%1` siempre es verdadero. Quizá querías `%2`.</translation>
    </message>
    <message>
        <source>The keys of the digits go by their number: `%1`.</source>
        <translation>Las teclas de los dígitos se piden por su número: `%1`.</translation>
    </message>
    <message>
        <source>A letter of a `Text` can be read but not changed. Join a new text from its parts: `%1`</source>
        <translation>Una letra de un `Text` se puede leer, pero no cambiar. Forma un texto nuevo con sus partes: `%1`</translation>
    </message>
    <message>
        <source>`+` does not join two texts in quotes. Write them as one, or make the first a `Text`: `Text(&quot;Game &quot;) + &quot;over&quot;`.</source>
        <translation>`+` no une dos textos entre comillas. Escríbelos como uno solo, o haz que el primero sea un `Text`: `Text(&quot;Fin del &quot;) + &quot;juego&quot;`.</translation>
    </message>
    <message>
        <source>`say` takes a second text in quotes as the Spanish of the first. To put it in the `{}`, write `%1`.</source>
        <translation>`say` toma un segundo texto entre comillas como la versión en español del primero. Para ponerlo en las `{}`, escribe `%1`.</translation>
    </message>
    <message>
        <source>`%1` is not a note, so the tune has a rest there. A note is a letter from `A` to `G`, or `do re mi fa sol la si`; then `#` or `b` if it needs one, and an octave from 0 to 8, as in `F#4`. Put a space between notes.</source>
        <translation>`%1` no es una nota, así que la melodía tiene ahí un silencio. Una nota es una letra de la `A` a la `G`, o `do re mi fa sol la si`; después, `#` o `b` si hace falta, y una octava del 0 al 8, como en `F#4`. Separa las notas con espacios.</translation>
    </message>
    <message>
        <source>There is no `Game` above this line. Write `struct Game { };` there, with all that the game remembers between its braces.</source>
        <translation>No hay ningún `Game` antes de esta línea. Escribe ahí `struct Game { };`, con todo lo que el juego recuerda entre sus llaves.</translation>
    </message>
    <message>
        <source>This game needs a function that starts exactly like this: `%1`</source>
        <translation>Este juego necesita una función que empiece exactamente así: `%1`</translation>
    </message>
    <message>
        <source>Each part of a look starts with a dot, and those that you give go in this order: `%1`.</source>
        <translation>Cada parte del aspecto empieza con un punto, y las que pongas van en este orden: `%1`.</translation>
    </message>
    <message>
        <source>A `Text` holds two languages, and `%1` takes only one. Say which: `%2`.</source>
        <translation>Un `Text` guarda dos idiomas, y `%1` solo admite uno. Indica cuál: `%2`.</translation>
    </message>
    <message>
        <source>One character, such as a cell of a `Grid`, goes between single quotes: `%1`.</source>
        <translation>Un solo carácter, como una casilla de un `Grid`, va entre comillas simples: `%1`.</translation>
    </message>
    <message>
        <source>A `Text` is not a number, even if it has only digits. Ask for the number that it spells: `%1`.</source>
        <translation>Un `Text` no es un número, aunque solo tenga cifras. Pide el número que lleva escrito: `%1`.</translation>
    </message>
    <message>
        <source>The letters of a `Text` go by their place. Count with `for (int i = 0; i &lt; %1.length(); i++)`, and use `%1[i]`.</source>
        <translation>Las letras de un `Text` se piden por su posición. Cuenta con `for (int i = 0; i &lt; %1.length(); i++)` y usa `%1[i]`.</translation>
    </message>
    <message>
        <source>Music is said in `draw`, in each frame that it should play: `%1` To start it from here, change a field of `Game`, and test that field in `draw`.</source>
        <translation>La música se pide en `draw`, en cada fotograma en que deba sonar: `%1` Para empezarla desde aquí, cambia un campo de `Game` y compruébalo en `draw`.</translation>
    </message>
    <message>
        <source>Each player has one button, called `action`: the space bar for player 1, and Enter for player 2.</source>
        <translation>Cada jugador tiene un botón, llamado `action`: la barra espaciadora para el jugador 1 y Enter para el 2.</translation>
    </message>
    <message>
        <source>A comma is missing after this text, so C++ joins it to the next one, and the two become one.</source>
        <translation>Falta una coma después de este texto, así que C++ lo une al siguiente y los dos se vuelven uno solo.</translation>
    </message>
    <message>
        <source>Add the comma</source>
        <translation>Añadir la coma</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
</context>
<context>
    <name>QColorDialog</name>
    <message>
        <source>Cursor at %1, %2
Press ESC to cancel</source>
        <translation>Cursor en %1, %2
Pulsa Esc para cancelar</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nombre del archivo:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Tipo de archivo:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Buscar en:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Carpeta:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Find Directory</source>
        <translation>Buscar una carpeta</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Carpeta superior</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>Ir a la carpeta superior</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Elegir</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>Mostrar los arc&amp;hivos ocultos</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>No se pudo borrar la carpeta.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>«%1» ya existe.
¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
No se encontró el archivo.
Revisa su nombre.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
No se encontró la carpeta.
Revisa su nombre.</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>¿Seguro que quieres borrar «%1»?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>«%1» está protegido contra escritura.
¿Quieres borrarlo de todos modos?</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Computadora</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>Mi computadora</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Fecha</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>No such file or directory</source>
        <translation>No existe ese archivo o carpeta</translation>
    </message>
    <message>
        <source>file to open is a directory</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Hay demasiados archivos abiertos</translation>
    </message>
</context>
<context>
    <name>QSaveFile</name>
    <message>
        <source>Filename refers to a directory</source>
        <translation>Ese nombre es de una carpeta</translation>
    </message>
    <message>
        <source>Existing file %1 is not writable</source>
        <translation>No se puede escribir en el archivo %1</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Name the variable that is asked for, as in value:game.x?tick=3</source>
        <translation>Nombra la variable por la que se pregunta, como en value:game.x?tick=3</translation>
    </message>
    <message>
        <source>A ? comes straight after the colon here, as in picture:?tick=30</source>
        <translation>Aquí va un ? justo después de los dos puntos, como en picture:?tick=30</translation>
    </message>
    <message>
        <source>Say which line is counted, as in count:?line=canvas,box</source>
        <translation>Indica qué línea se cuenta, como en count:?line=canvas,box</translation>
    </message>
    <message>
        <source>A question has no “%1”. The nearest name is “%2”.</source>
        <translation>Una pregunta no tiene «%1». El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>tick takes a whole number from 1 to %1.</source>
        <translation>tick lleva un número entero de 1 a %1.</translation>
    </message>
    <message>
        <source>time takes a whole number from 1 up.</source>
        <translation>time lleva un número entero de 1 en adelante.</translation>
    </message>
    <message>
        <source>within takes a number from 0 up.</source>
        <translation>within lleva un número de 0 en adelante.</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>This file is past the limit of 1 MiB, so it is neither shown nor built.</source>
        <translation>Este archivo supera el límite de 1 MiB, así que ni se muestra ni se compila.</translation>
    </message>
    <message>
        <source>Differences from the original</source>
        <translation>Diferencias con el original</translation>
    </message>
    <message>
        <source>As saved for:</source>
        <translation>Lo guardado para:</translation>
    </message>
</context>
<context>
    <name>RealAnswer</name>
    <message>
        <source>Choose a picture first.</source>
        <translation>Primero elige una imagen.</translation>
    </message>
    <message>
        <source>Write your answer first. A wrong guess is fine.</source>
        <translation>Primero escribe tu respuesta. No pasa nada si te equivocas.</translation>
    </message>
    <message>
        <source>The answer is one number.</source>
        <translation>La respuesta es un solo número.</translation>
    </message>
    <message>
        <source>The answer is true or false.</source>
        <translation>La respuesta es true o false.</translation>
    </message>
    <message>
        <source>There is no answer yet.</source>
        <translation>Aún no hay respuesta.</translation>
    </message>
    <message>
        <source>Right: the run gives %1.</source>
        <translation>Correcto: al ejecutarlo sale %1.</translation>
    </message>
    <message>
        <source>The run does not give %1.</source>
        <translation>Al ejecutarlo no sale %1.</translation>
    </message>
    <message>
        <source>The answer is one of these: %1.</source>
        <translation>La respuesta es una de estas: %1.</translation>
    </message>
</context>
<context>
    <name>RecipeText</name>
    <message>
        <source>In place of the one of that name:</source>
        <translation>En lugar de lo que tiene ese nombre:</translation>
    </message>
    <message>
        <source>In place of this line:</source>
        <translation>En lugar de esta línea:</translation>
    </message>
    <message>
        <source>Where it says:</source>
        <translation>Donde dice:</translation>
    </message>
    <message>
        <source>It becomes:</source>
        <translation>Queda así:</translation>
    </message>
    <message>
        <source>Above `struct Game`:</source>
        <translation>Encima de `struct Game`:</translation>
    </message>
    <message>
        <source>Inside `struct Game`:</source>
        <translation>Dentro de `struct Game`:</translation>
    </message>
    <message>
        <source>Above `update`:</source>
        <translation>Encima de `update`:</translation>
    </message>
    <message>
        <source>At the start of `update`:</source>
        <translation>Al principio de `update`:</translation>
    </message>
    <message>
        <source>At the end of `update`:</source>
        <translation>Al final de `update`:</translation>
    </message>
    <message>
        <source>In `draw`, right after `canvas.clear`:</source>
        <translation>En `draw`, justo después de `canvas.clear`:</translation>
    </message>
    <message>
        <source>In `draw`, before any text:</source>
        <translation>En `draw`, antes de cualquier texto:</translation>
    </message>
    <message>
        <source>At the end of `draw`:</source>
        <translation>Al final de `draw`:</translation>
    </message>
    <message>
        <source>At the end of `inspect`:</source>
        <translation>Al final de `inspect`:</translation>
    </message>
</context>
<context>
    <name>RequirementLink</name>
    <message>
        <source>“%1” is not a name: use letters, digits and _.</source>
        <translation>«%1» no es un nombre: usa letras, dígitos y _.</translation>
    </message>
    <message>
        <source>A bot is measured by seconds, score or win_rate, not by “%1”.</source>
        <translation>A un bot se le mide con seconds, score o win_rate, no con «%1».</translation>
    </message>
    <message>
        <source>win_rate goes from 0 to 1: write 0.5 for half of the runs.</source>
        <translation>win_rate va de 0 a 1: escribe 0.5 para la mitad de las partidas.</translation>
    </message>
    <message>
        <source>runs takes a whole number from 1 to %1.</source>
        <translation>runs admite un número entero de 1 a %1.</translation>
    </message>
    <message>
        <source>“%1” is not a range. Write it as 30..60, 30.. or ..60, the smaller number first.</source>
        <translation>«%1» no es un rango. Escríbelo como 30..60, 30.. o ..60, con el número menor primero.</translation>
    </message>
    <message>
        <source>“%1” should give a variable a number: x=200.</source>
        <translation>«%1» debería darle un número a una variable: x=200.</translation>
    </message>
</context>
<context>
    <name>Returning</name>
    <message>
        <source>No work of yours could be read. Hand it in again.</source>
        <translation>No se pudo leer ningún trabajo tuyo. Entrégalo de nuevo.</translation>
    </message>
    <message>
        <source>Files written in “%1”: %2 of %3.</source>
        <translation>Archivos creados en «%1»: %2 de %3.</translation>
    </message>
    <message>
        <source>Give each learner theirs.</source>
        <translation>Dale a cada estudiante el suyo.</translation>
    </message>
    <message>
        <source>“%1” has gone or changed since it was graded. Put it back, or grade again.</source>
        <translation>«%1» ya no está o cambió después de corregirlo. Devuélvelo a su lugar o corrige de nuevo.</translation>
    </message>
</context>
<context>
    <name>Room</name>
    <message>
        <source>There is no setting “%1”. The nearest name is “%2”.</source>
        <translation>No existe el ajuste «%1». El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>“language” must be &quot;es&quot; or &quot;en&quot;.</source>
        <translation>«language» debe ser &quot;es&quot; o &quot;en&quot;.</translation>
    </message>
    <message>
        <source>“%1” must be true or false, with no quotes.</source>
        <translation>«%1» debe ser true o false, sin comillas.</translation>
    </message>
</context>
<context>
    <name>Rubric</name>
    <message>
        <source>It plays from start to end</source>
        <translation>Se puede jugar de principio a fin</translation>
    </message>
    <message>
        <source>It has rules of its own</source>
        <translation>Tiene reglas propias</translation>
    </message>
    <message>
        <source>The code is clear</source>
        <translation>El código es claro</translation>
    </message>
    <message>
        <source>Its author can explain it</source>
        <translation>Quien lo hizo sabe explicarlo</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Play a game with no window, and print what it reports.</source>
        <translation>Ejecuta un juego sin ventana y escribe lo que informa.</translation>
    </message>
    <message>
        <source>GAME --ticks N [OPTION…]</source>
        <translation>JUEGO --ticks N [OPCIÓN…]</translation>
    </message>
    <message>
        <source>How many ticks to play; there are 60 in a second.</source>
        <translation>Cuántos ticks jugar; hay 60 en un segundo.</translation>
    </message>
    <message>
        <source>Print every Nth tick as well as the last.</source>
        <translation>Escribe un tick de cada N, además del último.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Save the last frame as a picture.</source>
        <translation>Guarda el último fotograma como imagen.</translation>
    </message>
    <message>
        <source>Say how long to play with --ticks N.</source>
        <translation>Indica cuánto jugar con --ticks N.</translation>
    </message>
    <message>
        <source>The game has printed 1 MiB, which is the limit. The rest is left out.</source>
        <translation>El juego ya escribió 1 MiB, que es el límite. El resto se omite.</translation>
    </message>
    <message>
        <source>%1: at tick %2: %3</source>
        <translation>%1: en el tick %2: %3</translation>
    </message>
    <message>
        <source>The game does not build. In the compiler&apos;s own words:</source>
        <translation>El juego no compila. En palabras del compilador:</translation>
    </message>
    <message>
        <source>Play the keys in this file. A saved recording needs no --ticks.</source>
        <translation>Reproduce las teclas de este archivo. Una grabación guardada no necesita --ticks.</translation>
    </message>
    <message>
        <source>Add all of Game to each line.</source>
        <translation>Añade todo Game a cada línea.</translation>
    </message>
    <message>
        <source>Palanca could not read the game&apos;s values at tick %1.</source>
        <translation>Palanca no pudo leer los valores del juego en el tick %1.</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The check was cancelled.</source>
        <translation>Se canceló la comprobación.</translation>
    </message>
    <message>
        <source>The check could not be started: %1.</source>
        <translation>No se pudo iniciar la comprobación: %1.</translation>
    </message>
    <message>
        <source>The check was stopped, because it printed more than 1 MiB.</source>
        <translation>Se detuvo la comprobación, porque escribió más de 1 MiB.</translation>
    </message>
    <message>
        <source>The check was stopped at its limit of %1 s.</source>
        <translation>Se detuvo la comprobación al llegar a su límite de %1 s.</translation>
    </message>
    <message>
        <source>The check ended before it had a result.</source>
        <translation>La comprobación terminó antes de tener un resultado.</translation>
    </message>
</context>
<context>
    <name>SavedRun</name>
    <message>
        <source>%1, line %2: A recording can last %3 ticks at most.</source>
        <translation>%1, línea %2: Una grabación puede durar %3 ticks como máximo.</translation>
    </message>
    <message>
        <source>“%1” is empty: there is no recording in it.</source>
        <translation>«%1» está vacío: no contiene ninguna grabación.</translation>
    </message>
</context>
<context>
    <name>Scope</name>
    <message>
        <source>The assignment that the hand-ins name cannot be used. %1</source>
        <translation>No se puede usar la actividad que nombran las entregas. %1</translation>
    </message>
    <message>
        <source>This covers the assignment “%1”, which the hand-ins name.</source>
        <translation>Esto abarca la actividad «%1», que es la que nombran las entregas.</translation>
    </message>
    <message>
        <source>Your own lessons in it are left out. Grade by its file to have them checked.</source>
        <translation>Tus propias lecciones quedan fuera. Corrige con el archivo de la actividad para que se comprueben.</translation>
    </message>
</context>
<context>
    <name>ScratchFolder</name>
    <message>
        <source>This computer has nowhere to build the game: %1. Free some space on its disk, and try again.</source>
        <translation>Esta computadora no tiene dónde compilar el juego: %1. Libera espacio en su disco e inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>Sender</name>
    <message>
        <source>There is no hand-in, workspace or game.cpp here.</source>
        <translation>Aquí no hay ninguna entrega, carpeta de trabajo ni game.cpp.</translation>
    </message>
    <message>
        <source>The name inside is “%1”, and it came as “%2”.</source>
        <translation>El nombre que lleva dentro es «%1», y llegó como «%2».</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>The same work also came from %1.</source>
        <translation>El mismo trabajo llegó también de %1.</translation>
    </message>
    <message>
        <source>Also graded: %1.</source>
        <translation>También se corrigió: %1.</translation>
    </message>
    <message>
        <source>The latest counts. Earlier: %1.</source>
        <translation>Cuenta la más reciente. Anteriores: %1.</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>No se usó: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
</context>
<context>
    <name>SetCommand</name>
    <message>
        <source>Rewrite constants in a file, as a slider would.</source>
        <translation>Cambia constantes en un archivo, como haría un deslizador.</translation>
    </message>
    <message>
        <source>FILE NAME=VALUE…</source>
        <translation>ARCHIVO NOMBRE=VALOR…</translation>
    </message>
    <message>
        <source>“%1” is not a text file.</source>
        <translation>«%1» no es un archivo de texto.</translation>
    </message>
</context>
<context>
    <name>SetWork</name>
    <message>
        <source>It was saved by a newer Palanca. Update Palanca to open it.</source>
        <translation>Se guardó con una versión más reciente de Palanca. Actualiza Palanca para abrirlo.</translation>
    </message>
    <message>
        <source>It is damaged. Ask for it again.</source>
        <translation>Está dañado. Pídelo de nuevo.</translation>
    </message>
    <message>
        <source>This Palanca has no chapter or game “%1”. Update Palanca to do that part.</source>
        <translation>Esta versión de Palanca no tiene el capítulo o juego «%1». Actualiza Palanca para hacer esa parte.</translation>
    </message>
</context>
<context>
    <name>SetWorkDraft</name>
    <message>
        <source>Give the assignment a title.</source>
        <translation>Ponle un título a la actividad.</translation>
    </message>
    <message>
        <source>Tick a chapter, an exercise or a game of their own.</source>
        <translation>Marca un capítulo, un ejercicio o un juego propio.</translation>
    </message>
    <message>
        <source>An assignment holds at most %1 lessons.</source>
        <translation>Una actividad admite como máximo %1 lecciones.</translation>
    </message>
    <message>
        <source>The note is longer than %1 letters.</source>
        <translation>El mensaje tiene más de %1 letras.</translation>
    </message>
</context>
<context>
    <name>SetWorkFile</name>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>It is not an assignment: it has no assignment.json.</source>
        <translation>No es una actividad: no tiene assignment.json.</translation>
    </message>
    <message>
        <source>It is damaged: one of its lessons has no game.cpp.</source>
        <translation>Está dañado: una de sus lecciones no tiene game.cpp.</translation>
    </message>
</context>
<context>
    <name>Solution</name>
    <message>
        <source>It can be won: the bot found a way that takes %1.</source>
        <translation>Se puede ganar: el bot encontró una forma que lleva %1.</translation>
    </message>
    <message>
        <source>It can be broken in %1 of play. %2: %3</source>
        <translation>Se puede romper en %1 de juego. %2: %3</translation>
    </message>
    <message>
        <source>It can be broken in %1 of play. The player leaves the world, the bot found no way back, and the run does not end.</source>
        <translation>Se puede romper en %1 de juego. El personaje sale del mundo, el bot no encontró cómo volver y la partida no termina.</translation>
    </message>
    <message>
        <source>1 second</source>
        <translation>1 segundo</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message>
        <source>A way to win was not found in %1.</source>
        <translation>No se encontró una forma de ganar en %1.</translation>
    </message>
    <message>
        <source>A way to break it was not found in %1.</source>
        <translation>No se encontró una forma de romperlo en %1.</translation>
    </message>
    <message>
        <source>There is no win to look for. In inspect(), call show.scene(&quot;won&quot;) once the player has won.</source>
        <translation>No hay ninguna victoria que buscar. En inspect(), llama a show.scene(&quot;won&quot;) cuando el jugador haya ganado.</translation>
    </message>
    <message>
        <source>In some tries the game crashed: ask whether it can be broken.</source>
        <translation>En algunos intentos el juego falló: pregunta si se puede romper.</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Search for a way to win a game, and for a way to break it.</source>
        <translation>Busca una forma de ganar un juego, y otra de romperlo.</translation>
    </message>
    <message>
        <source>GAME [OPTION…]</source>
        <translation>JUEGO [OPCIÓN…]</translation>
    </message>
    <message>
        <source>How long to search; 30 unless given.</source>
        <translation>Cuántos segundos busca; 30 si no se indica.</translation>
    </message>
    <message>
        <source>Look only for a win or for a fault, and stop at the first.</source>
        <translation>Busca solo una victoria (win) o un fallo (fault), y se detiene al encontrarlo.</translation>
    </message>
    <message>
        <source>Save what was found as a recording.</source>
        <translation>Guarda lo que encuentre como una grabación.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>--find takes win or fault, not “%1”.</source>
        <translation>--find admite win o fault, no «%1».</translation>
    </message>
</context>
<context>
    <name>StoredObject</name>
    <message>
        <source>It is kept as “%1”.</source>
        <translation>Se conserva como «%1».</translation>
    </message>
</context>
<context>
    <name>StuckStep</name>
    <message>
        <source>No one is stuck on an exercise that they tried.</source>
        <translation>Nadie se ha atascado en un ejercicio que haya intentado.</translation>
    </message>
    <message>
        <source>%1, step %2: %3</source>
        <translation>%1, paso %2: %3</translation>
    </message>
    <message>
        <source>Stuck here, %1 of the %2 who tried: %3.</source>
        <translation>Se atascan aquí %1 de %2 que lo intentaron: %3.</translation>
    </message>
    <message>
        <source>The commonest failure, %1 of %2: %3</source>
        <translation>El fallo más común, %1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>TaskCode</name>
    <message>
        <source>“%1” is missing. It plants the bug that is to be mended.</source>
        <translation>Falta «%1». Es el que introduce el error que hay que corregir.</translation>
    </message>
    <message>
        <source>A question about a picture needs from 1 to %1 files “%2”.</source>
        <translation>Una pregunta sobre una imagen necesita de 1 a %1 archivos «%2».</translation>
    </message>
    <message>
        <source>A listing names “%1”, which its program does not define.</source>
        <translation>Un listado nombra «%1», que su programa no define.</translation>
    </message>
</context>
<context>
    <name>TextsReview</name>
    <message>
        <source>“%1” is still the lesson that this folder was copied with, and %2 has been rewritten. Translate it, or delete it: the other then shows in both languages.</source>
        <translation>«%1» sigue siendo la lección con la que se copió esta carpeta, y %2 se ha reescrito. Tradúcelo o bórralo: así el otro se muestra en los dos idiomas.</translation>
    </message>
    <message>
        <source>“%1” has no page about code:%2, and %3 has. Bring one up to date, or delete it: the other then shows in both languages.</source>
        <translation>«%1» no tiene ninguna página sobre code:%2, y %3 sí. Pon uno al día o bórralo: así el otro se muestra en los dos idiomas.</translation>
    </message>
    <message>
        <source>“%1” is not read. Name it %2.</source>
        <translation>«%1» no se lee. Llámalo %2.</translation>
    </message>
    <message>
        <source>“%1” is not read. Name it %2 or %3.</source>
        <translation>«%1» no se lee. Llámalo %2 o %3.</translation>
    </message>
</context>
<context>
    <name>TickReading</name>
    <message>
        <source>end</source>
        <translation>fin</translation>
    </message>
</context>
<context>
    <name>TraceCommand</name>
    <message>
        <source>Print what each line does in one tick&apos;s update.</source>
        <translation>Muestra lo que hace cada línea en el update de un tick.</translation>
    </message>
    <message>
        <source>GAME --tick N [OPTION…]</source>
        <translation>JUEGO --tick N [OPCIÓN…]</translation>
    </message>
    <message>
        <source>The update to follow; the first is 1.</source>
        <translation>El update que se sigue; el primero es el 1.</translation>
    </message>
    <message>
        <source>Play the keys in this file.</source>
        <translation>Juega con las teclas de este archivo.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Say which update to follow with --tick N.</source>
        <translation>Indica qué update seguir con --tick N.</translation>
    </message>
    <message>
        <source>Tick %1 is too long to record in %2 MiB.</source>
        <translation>El tick %1 es demasiado largo para grabarlo en %2 MiB.</translation>
    </message>
</context>
<context>
    <name>Unzip</name>
    <message>
        <source>It cannot hold a file named “%1”.</source>
        <translation>No puede contener un archivo llamado «%1».</translation>
    </message>
    <message>
        <source>It cannot hold two files named “%1”.</source>
        <translation>No puede contener dos archivos llamados «%1».</translation>
    </message>
    <message>
        <source>It is another kind of file, or it was not copied whole.</source>
        <translation>Es otro tipo de archivo, o no se copió entero.</translation>
    </message>
    <message>
        <source>It is damaged. Save it or copy it again.</source>
        <translation>Está dañado. Guárdalo o cópialo de nuevo.</translation>
    </message>
    <message>
        <source>Unpacked, it is past the limit of %1 MiB. Unzip it, and grade the folder.</source>
        <translation>Descomprimido supera el límite de %1 MiB. Descomprímelo y corrige la carpeta.</translation>
    </message>
    <message>
        <source>It cannot hold a link, and “%1” is one.</source>
        <translation>No puede contener enlaces, y «%1» lo es.</translation>
    </message>
    <message>
        <source>It has a password. Zip it again without one.</source>
        <translation>Tiene contraseña. Comprímelo de nuevo sin ella.</translation>
    </message>
</context>
<context>
    <name>Value</name>
    <message>
        <source>cannot be read</source>
        <translation>no se puede leer</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 elemento</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 elementos</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>Just changed</source>
        <translation>Acaba de cambiar</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>With “%1”, the game&apos;s pictures and sounds pass the %2 MB that a page can hold. A song is far smaller as an MP3 or an OGG.</source>
        <translation>Con «%1», las imágenes y los sonidos del juego superan los %2 MB que caben en una página. Una canción ocupa mucho menos como MP3 u OGG.</translation>
    </message>
    <message>
        <source>This code cannot go into a web page. The compiler says: %1</source>
        <translation>Este código no puede ir en una página web. El compilador dice: %1</translation>
    </message>
    <message>
        <source>“%1” is broken, too large or cannot be opened, so the page would lack it. Replace that file, or remove it.</source>
        <translation>«%1» está dañado, es demasiado grande o no se puede abrir, así que faltaría en la página. Reemplaza ese archivo o quítalo.</translation>
    </message>
    <message>
        <source>game.cpp:%1: A web page cannot use try or throw: %2</source>
        <translation>game.cpp:%1: Una página web no puede usar try ni throw: %2</translation>
    </message>
    <message>
        <source>game.cpp:%1: Change this line before you share the game: %2</source>
        <translation>game.cpp:%1: Cambia esta línea antes de compartir el juego: %2</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>El compilador dice: %1</translation>
    </message>
    <message>
        <source>game.cpp:%1: A web page cannot use threads: %2</source>
        <translation>game.cpp:%1: Una página web no puede usar hilos: %2</translation>
    </message>
</context>
<context>
    <name>WebSite</name>
    <message>
        <source>“%1” already has something in it. Choose a new folder for the pages.</source>
        <translation>«%1» ya tiene algo dentro. Elige una carpeta nueva para las páginas.</translation>
    </message>
    <message>
        <source>There is no game of their own.</source>
        <translation>No hay ningún juego propio.</translation>
    </message>
    <message>
        <source>No game could be made into a page.</source>
        <translation>No se pudo convertir ningún juego en una página.</translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Comandos, cada uno con su propio --help:</translation>
    </message>
    <message>
        <source>[GAME] [--workspace FOLDER]</source>
        <translation>[JUEGO] [--workspace CARPETA]</translation>
    </message>
    <message>
        <source>Keep the learner&apos;s work in this folder.</source>
        <translation>Guarda el trabajo del estudiante en esta carpeta.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>CARPETA</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands need none: see palanca --help.</source>
        <translation>No hay ninguna pantalla donde abrir la ventana. Los comandos no la necesitan: consulta palanca --help.</translation>
    </message>
    <message>
        <source>“%1” is not a command, a game or a folder. The nearest name is “%2”.</source>
        <translation>«%1» no es un comando, un juego ni una carpeta. El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>Open the window. GAME is the id of a stock game, a folder with a game.cpp, or the file of an assignment, a hand-in or marks.</source>
        <translation>Abre la ventana. JUEGO es el id de un juego incluido, una carpeta con un game.cpp, o el archivo de una actividad, una entrega o unas calificaciones.</translation>
    </message>
</context>
<context>
    <name>palanca::Actions</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>Open a game&apos;s folder…</source>
        <translation>Abrir la carpeta de un juego…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Build now</source>
        <translation>Compilar ahora</translation>
    </message>
    <message>
        <source>Build as I type</source>
        <translation>Compilar mientras escribo</translation>
    </message>
    <message>
        <source>One tick forward</source>
        <translation>Avanzar un tick</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>On-screen buttons</source>
        <translation>Botones en pantalla</translation>
    </message>
    <message>
        <source>No shaking or flashing</source>
        <translation>Sin sacudidas ni destellos</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Keyboard to the game</source>
        <translation>Teclado al juego</translation>
    </message>
    <message>
        <source>Keyboard to the sliders</source>
        <translation>Teclado a los deslizadores</translation>
    </message>
    <message>
        <source>Keyboard to the lesson</source>
        <translation>Teclado a la lección</translation>
    </message>
    <message>
        <source>Keyboard to the code</source>
        <translation>Teclado al código</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>Texto de tamaño normal</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Game API</source>
        <translation>API de los juegos</translation>
    </message>
    <message>
        <source>About Palanca</source>
        <translation>Acerca de Palanca</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Guardar ahora</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historial…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Buscar y reemplazar</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Comentar o descomentar</translation>
    </message>
    <message>
        <source>Complete the name</source>
        <translation>Completar el nombre</translation>
    </message>
    <message>
        <source>Go to the problem</source>
        <translation>Ir al problema</translation>
    </message>
    <message>
        <source>Fix the problem</source>
        <translation>Corregir el problema</translation>
    </message>
    <message>
        <source>Save recording…</source>
        <translation>Guardar grabación…</translation>
    </message>
    <message>
        <source>Open recording…</source>
        <translation>Abrir grabación…</translation>
    </message>
    <message>
        <source>One tick back</source>
        <translation>Retroceder un tick</translation>
    </message>
    <message>
        <source>Add pictures or sounds…</source>
        <translation>Añadir imágenes o sonidos…</translation>
    </message>
    <message>
        <source>Save a screenshot</source>
        <translation>Guardar una captura de pantalla</translation>
    </message>
    <message>
        <source>Save the last ten seconds as a GIF</source>
        <translation>Guardar los últimos diez segundos como GIF</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Open a hand-in…</source>
        <translation>Abrir una entrega…</translation>
    </message>
    <message>
        <source>Grade a class…</source>
        <translation>Corregir una clase…</translation>
    </message>
    <message>
        <source>Change learner…</source>
        <translation>Cambiar de estudiante…</translation>
    </message>
    <message>
        <source>Keep my work on a USB stick or elsewhere…</source>
        <translation>Guardar mi trabajo en una memoria USB u otro lugar…</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Watch the ghost play</source>
        <translation>Ver jugar al fantasma</translation>
    </message>
    <message>
        <source>Check this computer…</source>
        <translation>Comprobar esta computadora…</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Juego nuevo…</translation>
    </message>
    <message>
        <source>Rename the game…</source>
        <translation>Cambiar el nombre del juego…</translation>
    </message>
    <message>
        <source>Move the game to the trash…</source>
        <translation>Mover el juego a la papelera…</translation>
    </message>
    <message>
        <source>Watch a bot</source>
        <translation>Ver a un bot</translation>
    </message>
    <message>
        <source>Check the exercise</source>
        <translation>Comprobar el ejercicio</translation>
    </message>
    <message>
        <source>Large, for a projector</source>
        <translation>Grande, para un proyector</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Edit the folder itself, as its author</source>
        <translation>Editar la carpeta original, como autor</translation>
    </message>
    <message>
        <source>Raise the number</source>
        <translation>Subir el número</translation>
    </message>
    <message>
        <source>Lower the number</source>
        <translation>Bajar el número</translation>
    </message>
    <message>
        <source>Raise the number ten steps</source>
        <translation>Subir el número diez pasos</translation>
    </message>
    <message>
        <source>Lower the number ten steps</source>
        <translation>Bajar el número diez pasos</translation>
    </message>
    <message>
        <source>Give the number a slider…</source>
        <translation>Darle un deslizador al número…</translation>
    </message>
    <message>
        <source>Go to the definition</source>
        <translation>Ir a la definición</translation>
    </message>
    <message>
        <source>Go back in the code</source>
        <translation>Volver atrás en el código</translation>
    </message>
    <message>
        <source>Go to a function…</source>
        <translation>Ir a una función…</translation>
    </message>
    <message>
        <source>Dismiss the note</source>
        <translation>Descartar la nota</translation>
    </message>
    <message>
        <source>Show what the code does</source>
        <translation>Mostrar lo que hace el código</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Línea anterior</translation>
    </message>
    <message>
        <source>Step over</source>
        <translation>Pasar por encima</translation>
    </message>
    <message>
        <source>Step over, backwards</source>
        <translation>Pasar por encima, hacia atrás</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>Salir de la función</translation>
    </message>
    <message>
        <source>Back to the call</source>
        <translation>Volver a la llamada</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Vuelta siguiente</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Vuelta anterior</translation>
    </message>
    <message>
        <source>Show the value</source>
        <translation>Mostrar el valor</translation>
    </message>
    <message>
        <source>When did this line run?</source>
        <translation>¿Cuándo se ejecutó esta línea?</translation>
    </message>
    <message>
        <source>Next time it ran</source>
        <translation>Siguiente vez que se ejecutó</translation>
    </message>
    <message>
        <source>Previous time it ran</source>
        <translation>Vez anterior que se ejecutó</translation>
    </message>
    <message>
        <source>Pause here</source>
        <translation>Pausar aquí</translation>
    </message>
    <message>
        <source>Open an assignment or marks…</source>
        <translation>Abrir una actividad o calificaciones…</translation>
    </message>
    <message>
        <source>Share as a web page…</source>
        <translation>Compartir como página web…</translation>
    </message>
    <message>
        <source>Make a web site…</source>
        <translation>Crear un sitio web…</translation>
    </message>
    <message>
        <source>My assignments…</source>
        <translation>Mis actividades…</translation>
    </message>
    <message>
        <source>Make an assignment…</source>
        <translation>Crear una actividad…</translation>
    </message>
    <message>
        <source>Check a lesson…</source>
        <translation>Comprobar una lección…</translation>
    </message>
    <message>
        <source>Change my name…</source>
        <translation>Cambiar mi nombre…</translation>
    </message>
</context>
<context>
    <name>palanca::Aim</name>
    <message>
        <source>The goal must be less than the time limit of a run, which is %1 s.</source>
        <translation>El objetivo debe ser menor que el límite de tiempo de una partida, que es de %1 s.</translation>
    </message>
    <message>
        <source>%1 = %2 meets the goal: on fresh seeds it gave %3.</source>
        <translation>%1 = %2 cumple el objetivo: con semillas nuevas dio %3.</translation>
    </message>
    <message>
        <source>No value of %1 met the goal on fresh seeds. The nearest was %2, which gave %3.</source>
        <translation>Ningún valor de %1 cumplió el objetivo con semillas nuevas. El más cercano fue %2, que dio %3.</translation>
    </message>
    <message>
        <source>No value of %1 from %2 to %3 was found to meet the goal. The nearest was %4, which gave %5.</source>
        <translation>No se encontró ningún valor de %1 entre %2 y %3 que cumpla el objetivo. El más cercano fue %4, que dio %5.</translation>
    </message>
    <message>
        <source>There is nothing to aim at: the game&apos;s inspect() reports no score.</source>
        <translation>No hay nada que buscar: la función inspect() del juego no informa de ninguna puntuación.</translation>
    </message>
    <message>
        <source>The game crashed or hung with every value of %1 that was tried.</source>
        <translation>El juego falló o se colgó con todos los valores de %1 que se probaron.</translation>
    </message>
</context>
<context>
    <name>palanca::AimPage</name>
    <message>
        <source>What to aim at</source>
        <translation>Qué se quiere lograr</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Type the goal as a number.</source>
        <translation>Escribe el objetivo como un número.</translation>
    </message>
    <message>
        <source>An aim needs a constant, and code that builds.</source>
        <translation>Para buscar un objetivo hacen falta una constante y un código que compile.</translation>
    </message>
    <message>
        <source>Set a goal, and the bot looks for the value of %1 that meets it.</source>
        <translation>Pon un objetivo y el bot buscará el valor de %1 que lo cumple.</translation>
    </message>
    <message>
        <source>Trying values of %1… %2%</source>
        <translation>Probando valores de %1… %2 %</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Find it</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>The values tried, and the goal</source>
        <translation>Los valores probados y el objetivo</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objetivo</translation>
    </message>
</context>
<context>
    <name>palanca::AnswerBox</name>
    <message>
        <source>Write your answer here</source>
        <translation>Escribe aquí tu respuesta</translation>
    </message>
    <message>
        <source>Write your prediction here</source>
        <translation>Escribe aquí tu predicción</translation>
    </message>
    <message>
        <source>Your answer, for your teacher</source>
        <translation>Tu respuesta, para tu docente</translation>
    </message>
</context>
<context>
    <name>palanca::ArtShelf</name>
    <message>
        <source>Drawings, colours and sounds</source>
        <translation>Dibujos, colores y sonidos</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Pintar %1</translation>
    </message>
    <message>
        <source>Maps and sprites</source>
        <translation>Mapas y sprites</translation>
    </message>
    <message>
        <source>Choose the colour %1</source>
        <translation>Elegir el color %1</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Write a line such as “const Color SKY = {90, 160, 255};” and it gets a picker here.</source>
        <translation>Escribe una línea como «const Color SKY = {90, 160, 255};» y aquí tendrás un selector de color.</translation>
    </message>
    <message>
        <source>Play the sound %2, from line %1</source>
        <translation>Reproducir el sonido %2, de la línea %1</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>The sound %2, from line %1, is worked out while the game runs. Once the game has played it, this button plays it too.</source>
        <translation>El sonido %2, de la línea %1, se calcula durante la partida. Cuando haya sonado en el juego, este botón también lo reproducirá.</translation>
    </message>
    <message>
        <source>The sound is muted. The loudspeaker at the top turns it back on.</source>
        <translation>El sonido está silenciado. El altavoz de arriba lo vuelve a activar.</translation>
    </message>
</context>
<context>
    <name>palanca::AssetDrop</name>
    <message>
        <source>The same goes for %1 more files.</source>
        <translation>Lo mismo ocurre con %1 archivos más.</translation>
    </message>
    <message>
        <source>Add pictures or sounds</source>
        <translation>Añadir imágenes o sonidos</translation>
    </message>
    <message>
        <source>Save the file on this computer first, and then drop it here.</source>
        <translation>Primero guarda el archivo en esta computadora y luego suéltalo aquí.</translation>
    </message>
    <message>
        <source>Bring at most %1 files at a time.</source>
        <translation>Trae como máximo %1 archivos a la vez.</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copiar el código</translation>
    </message>
    <message>
        <source>“%1” is in your game now. Line %2 already uses it:  %3</source>
        <translation>Se añadió «%1» a tu juego. La línea %2 ya lo usa:  %3</translation>
    </message>
    <message>
        <source>“%1” is in your game now. To use it, write this in %2():  %3</source>
        <translation>Se añadió «%1» a tu juego. Para usarlo, escribe esto en %2():  %3</translation>
    </message>
    <message>
        <source>The file that it replaces is kept as %1</source>
        <translation>El archivo anterior queda guardado como %1</translation>
    </message>
    <message>
        <source>Pictures and sounds (%1);;All files (*)</source>
        <translation>Imágenes y sonidos (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Leyendo los archivos…</translation>
    </message>
    <message>
        <source>The copy is upright, and %1 × %2 pixels.</source>
        <translation>La copia está derecha y mide %1 × %2 píxeles.</translation>
    </message>
</context>
<context>
    <name>palanca::AssignedDialog</name>
    <message>
        <source>My assignments</source>
        <translation>Mis actividades</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Your teacher&apos;s note</source>
        <translation>Mensaje de tu docente</translation>
    </message>
    <message>
        <source>The work</source>
        <translation>El trabajo</translation>
    </message>
    <message>
        <source>Take it off my list</source>
        <translation>Quitarla de mi lista</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Work on this</source>
        <translation>Trabajar en esto</translation>
    </message>
    <message>
        <source>A game of your own</source>
        <translation>Un juego propio</translation>
    </message>
    <message>
        <source>Exercises done: %1 of %2.</source>
        <translation>Ejercicios hechos: %1 de %2.</translation>
    </message>
</context>
<context>
    <name>palanca::BotControls</name>
    <message>
        <source>How well the bot plays</source>
        <translation>Nivel de juego del bot</translation>
    </message>
    <message>
        <source>%1, general bot</source>
        <translation>%1, bot general</translation>
    </message>
</context>
<context>
    <name>palanca::BuildWarnings</name>
    <message>
        <source>“%1” does not build: look at line %2.</source>
        <translation>«%1» no compila: mira la línea %2.</translation>
    </message>
</context>
<context>
    <name>palanca::Capture</name>
    <message>
        <source>There is not enough memory to save the picture.</source>
        <translation>No hay memoria suficiente para guardar la imagen.</translation>
    </message>
    <message>
        <source>The GIF was not saved.</source>
        <translation>El GIF no se guardó.</translation>
    </message>
    <message>
        <source>The game stops with a mistake, so there is no GIF to save.</source>
        <translation>El juego se detiene por un error, así que no hay GIF que guardar.</translation>
    </message>
</context>
<context>
    <name>palanca::CaptureFiles</name>
    <message>
        <source>The game has not drawn anything yet.</source>
        <translation>El juego todavía no ha dibujado nada.</translation>
    </message>
    <message>
        <source>Making the GIF: %1%</source>
        <translation>Creando el GIF: %1 %</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Se guardó como %1</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
</context>
<context>
    <name>palanca::Checker</name>
    <message>
        <source>There is no exercise “%1”. The nearest name is “%2”.</source>
        <translation>No existe el ejercicio «%1». El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>%1.cpp does not build:</source>
        <translation>%1.cpp no compila:</translation>
    </message>
    <message>
        <source>There is no CHECK(%1) in checks.cpp.</source>
        <translation>No hay ningún CHECK(%1) en checks.cpp.</translation>
    </message>
    <message>
        <source>This check changes %1 while the game runs. It cannot, because a global or the size of a list depends on it: do that calculation inside a function.</source>
        <translation>Esta comprobación cambia %1 mientras el juego está en marcha. No puede hacerlo, porque una variable global o el tamaño de una lista depende de ese valor: haz ese cálculo dentro de una función.</translation>
    </message>
    <message>
        <source>This computer did not finish the check in %1 seconds. It is very busy, or the game is very slow.</source>
        <translation>Esta computadora no terminó la comprobación en %1 segundos. Está muy ocupada, o el juego es muy lento.</translation>
    </message>
</context>
<context>
    <name>palanca::Classroom</name>
    <message>
        <source>Hand-ins (*.palanca *.zip)</source>
        <translation>Entregas (*.palanca *.zip)</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Your name, as your teacher knows it:</source>
        <translation>Tu nombre y apellido, como en la lista de clase:</translation>
    </message>
    <message>
        <source>Nothing was saved: a hand-in needs your name.</source>
        <translation>No se guardó nada: una entrega necesita tu nombre.</translation>
    </message>
    <message>
        <source>Saving “%1”…</source>
        <translation>Guardando «%1»…</translation>
    </message>
    <message>
        <source>Saved as “%1”, with your work on: %2. Give that file to your teacher, or open it on another computer.</source>
        <translation>Se guardó «%1», con tu trabajo en: %2. Dale ese archivo a tu docente, o ábrelo en otra computadora.</translation>
    </message>
    <message>
        <source>Open a hand-in</source>
        <translation>Abrir una entrega</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>This is a copy of %1&apos;s game. Changing it does not change the hand-in.</source>
        <translation>Esta es una copia del juego de %1. Lo que cambies aquí no afecta a la entrega.</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Se recuperó: %1.</translation>
    </message>
    <message>
        <source>Nothing was overwritten: you had other work here on %1, so what you brought is a copy in “%2”.</source>
        <translation>No se sobrescribió nada: aquí ya tenías otro trabajo en %1, así que lo que trajiste es una copia en «%2».</translation>
    </message>
    <message>
        <source>Grading goes on in the background.</source>
        <translation>La corrección continúa en segundo plano.</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Volver a la clase</translation>
    </message>
    <message>
        <source>Checking that your games build…</source>
        <translation>Comprobando que tus juegos compilan…</translation>
    </message>
</context>
<context>
    <name>palanca::ClipStore</name>
    <message>
        <source>The sound “%1” is not in the game’s folder.</source>
        <translation>El sonido «%1» no está en la carpeta del juego.</translation>
    </message>
    <message>
        <source>The sound “%1” is outside the game’s folder. Copy it there to use it.</source>
        <translation>El sonido «%1» está fuera de la carpeta del juego. Cópialo ahí para usarlo.</translation>
    </message>
    <message>
        <source>The sound “%2” is too large. The limit is %1 MB.</source>
        <translation>El sonido «%2» es demasiado grande. El límite es de %1 MB.</translation>
    </message>
    <message>
        <source>The sound “%1” could not be opened. Check its permissions.</source>
        <translation>No se pudo abrir el sonido «%1». Revisa sus permisos.</translation>
    </message>
    <message>
        <source>The sound “%1” is damaged, or is not a WAV, OGG, MP3 or FLAC file.</source>
        <translation>El sonido «%1» está dañado, o no es un archivo WAV, OGG, MP3 ni FLAC.</translation>
    </message>
    <message>
        <source>The sound “%1” is cut short, so only its start plays. Copy or download it again.</source>
        <translation>El sonido «%1» está incompleto, así que solo suena su principio. Vuelve a copiarlo o a descargarlo.</translation>
    </message>
</context>
<context>
    <name>palanca::CodeEditor</name>
    <message>
        <source>The game&apos;s code</source>
        <translation>El código del juego</translation>
    </message>
    <message>
        <source>Tab indents. Ctrl+Tab or Esc leaves the editor.</source>
        <translation>Tab añade sangría. Con Ctrl+Tab o Esc sales del editor.</translation>
    </message>
</context>
<context>
    <name>palanca::CodeMarker</name>
    <message>
        <source>Remove them</source>
        <translation>Quitarlos</translation>
    </message>
    <message>
        <source>The learner&apos;s code</source>
        <translation>El código del estudiante</translation>
    </message>
    <message>
        <source>Choose a line, press Enter and write</source>
        <translation>Elige una línea, pulsa Enter y escribe</translation>
    </message>
    <message>
        <source>The learner&apos;s own lines: %1 of %2.</source>
        <translation>Líneas propias: %1 de %2.</translation>
    </message>
    <message>
        <source>From the template “%1”</source>
        <translation>De la plantilla «%1»</translation>
    </message>
    <message>
        <source>From recipes</source>
        <translation>De recetas</translation>
    </message>
    <message>
        <source>From the course</source>
        <translation>Del curso</translation>
    </message>
    <message>
        <source>From the game “%1”</source>
        <translation>Del juego «%1»</translation>
    </message>
    <message>
        <source>From your lesson “%1”</source>
        <translation>De tu lección «%1»</translation>
    </message>
    <message>
        <source>Comment on line %1</source>
        <translation>Comentario en la línea %1</translation>
    </message>
    <message>
        <source>Your comments on lines that have changed since: %1</source>
        <translation>Tus comentarios en líneas que han cambiado desde entonces: %1</translation>
    </message>
    <message>
        <source>Given, but with other numbers, names or texts (±): %1.</source>
        <translation>Dadas, pero con otros números, nombres o textos (±): %1.</translation>
    </message>
</context>
<context>
    <name>palanca::CodePane</name>
    <message>
        <source>That text does not fit: a game&apos;s code can take up to %1 MiB.</source>
        <translation>Ese texto no cabe: el código de un juego puede ocupar hasta %1 MiB.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
</context>
<context>
    <name>palanca::ColorPicker</name>
    <message>
        <source>Choose the colour %1</source>
        <translation>Elegir el color %1</translation>
    </message>
</context>
<context>
    <name>palanca::CommentedCode</name>
    <message>
        <source>own</source>
        <translation>propia</translation>
    </message>
</context>
<context>
    <name>palanca::Compilation</name>
    <message>
        <source>The compiler “%1” could not be started.</source>
        <translation>No se pudo iniciar el compilador «%1».</translation>
    </message>
    <message>
        <source>Changing the code needs a C++ compiler, and this computer has none. Install it with: %1</source>
        <translation>Para cambiar el código hace falta un compilador de C++, y esta computadora no tiene ninguno. Instálalo con: %1</translation>
    </message>
    <message>
        <source>“%1” is neither g++ nor clang++, so Palanca cannot build with it.</source>
        <translation>«%1» no es g++ ni clang++, así que Palanca no puede compilar con ese programa.</translation>
    </message>
    <message>
        <source>The compiler ran out of memory. It may use %1 MiB, if this computer has that much free.</source>
        <translation>El compilador se quedó sin memoria. Puede usar hasta %1 MiB, si esta computadora los tiene libres.</translation>
    </message>
    <message>
        <source>The built game is larger than this computer allows, or than the limit of %1 MiB. An array with first values counts in full.</source>
        <translation>El juego compilado supera lo que permite esta computadora, o el límite de %1 MiB. Un array con valores iniciales cuenta entero.</translation>
    </message>
    <message>
        <source>This computer&apos;s disk is full, so the game could not be built. Free some space, and try again.</source>
        <translation>El disco de esta computadora está lleno, así que no se pudo compilar el juego. Libera espacio e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>This computer&apos;s compiler failed, and named no mistake in the code. “palanca doctor” may find the cause.</source>
        <translation>El compilador de esta computadora falló sin señalar ningún error en el código. «palanca doctor» puede ayudar a encontrar la causa.</translation>
    </message>
    <message>
        <source>This computer did not finish the build in %1 seconds, twice. Close other programs, and try again.</source>
        <translation>Esta computadora no terminó de compilar en %1 segundos, en dos intentos. Cierra otros programas e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Palanca cannot yet look inside a game on this kind of processor.</source>
        <translation>Palanca todavía no puede mirar dentro de un juego en este tipo de procesador.</translation>
    </message>
    <message>
        <source>Sharing changed code as a web page needs clang and its WebAssembly parts. Install them with: %1</source>
        <translation>Para compartir código modificado como página web hacen falta clang y sus partes para WebAssembly. Instálalos con: %1</translation>
    </message>
</context>
<context>
    <name>palanca::ConsentDialog</name>
    <message>
        <source>Code from elsewhere</source>
        <translation>Código de otro lugar</translation>
    </message>
    <message>
        <source>This game comes from elsewhere</source>
        <translation>Este juego viene de otro lugar</translation>
    </message>
    <message>
        <source>Handed in by %1</source>
        <translation>Entrega de %1</translation>
    </message>
    <message>
        <source>I trust it: build and run</source>
        <translation>Confío: compilar y ejecutar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>It is mine: restore all of it</source>
        <translation>Es mía: recuperarlo todo</translation>
    </message>
    <message>
        <source>This game&apos;s code has changed since you agreed to run it</source>
        <translation>El código de este juego cambió desde que aceptaste ejecutarlo</translation>
    </message>
    <message>
        <source>You will work on a copy of your own, and the folder stays as it is. Its author can edit the folder itself from the File menu.</source>
        <translation>Trabajarás en tu propia copia, y la carpeta quedará como está. Quien la creó puede editar la carpeta original desde el menú Archivo.</translation>
    </message>
    <message>
        <source>Reading it here runs nothing. Run it only if you trust whoever made it.</source>
        <translation>Leerlo aquí no ejecuta nada. Ejecútalo solo si confías en quien lo hizo.</translation>
    </message>
</context>
<context>
    <name>palanca::Console</name>
    <message>
        <source>Console: the last %1 lines that the game printed</source>
        <translation>Consola: las últimas %1 líneas que imprimió el juego</translation>
    </message>
    <message>
        <source>Clear and close the console</source>
        <translation>Vaciar y cerrar la consola</translation>
    </message>
</context>
<context>
    <name>palanca::ConstantChooser</name>
    <message>
        <source>The constant to try</source>
        <translation>La constante que se prueba</translation>
    </message>
</context>
<context>
    <name>palanca::ConstantNameDialog</name>
    <message>
        <source>Give the number a name and a slider</source>
        <translation>Dale un nombre y un deslizador al número</translation>
    </message>
    <message>
        <source>&amp;Name of the constant</source>
        <translation>&amp;Nombre de la constante</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Use A to Z, digits and _, and start with a letter.</source>
        <translation>Usa de la A a la Z, dígitos y _, y empieza con una letra.</translation>
    </message>
    <message>
        <source>That name is taken.</source>
        <translation>Ese nombre ya está en uso.</translation>
    </message>
</context>
<context>
    <name>palanca::ConstantRow</name>
    <message>
        <source>Value of %1</source>
        <translation>Valor de %1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Back to the original value</source>
        <translation>Volver al valor original</translation>
    </message>
    <message>
        <source>Restart to apply</source>
        <translation>Reinicia para aplicarlo</translation>
    </message>
    <message>
        <source>Read at the start</source>
        <translation>Se lee al empezar</translation>
    </message>
    <message>
        <source>Rebuilds the game</source>
        <translation>Recompila el juego</translation>
    </message>
    <message>
        <source>▲ played with %1</source>
        <translation>▲ se jugó con %1</translation>
    </message>
</context>
<context>
    <name>palanca::CourseWayIn</name>
    <message>
        <source>%1, a few lines at a time.</source>
        <translation>%1, unas pocas líneas cada vez.</translation>
    </message>
    <message>
        <source>Chapter %1 of %2: %3</source>
        <translation>Capítulo %1 de %2: %3</translation>
    </message>
    <message>
        <source>I have never programmed</source>
        <translation>Nunca he programado</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Remove the card, and keep the folder</source>
        <translation>Quitar la tarjeta y conservar la carpeta</translation>
    </message>
</context>
<context>
    <name>palanca::CurvePage</name>
    <message>
        <source>Typical length</source>
        <translation>Duración típica</translation>
    </message>
    <message>
        <source>Typical score</source>
        <translation>Puntuación típica</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Click a point to use its value.</source>
        <translation>Haz clic en un punto para usar su valor.</translation>
    </message>
</context>
<context>
    <name>palanca::DiffView</name>
    <message>
        <source>There are no differences.</source>
        <translation>No hay diferencias.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
</context>
<context>
    <name>palanca::DoctorDialog</name>
    <message>
        <source>Check this computer</source>
        <translation>Comprobar esta computadora</translation>
    </message>
    <message>
        <source>Trying each thing that Palanca needs…</source>
        <translation>Comprobando todo lo que Palanca necesita…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Copiar el informe</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Pégalo en un mensaje.</translation>
    </message>
    <message>
        <source>This computer is ready for a class.</source>
        <translation>Esta computadora está lista para la clase.</translation>
    </message>
    <message>
        <source>Something needs mending. Copy this report, and send it to whoever looks after the computers.</source>
        <translation>Hay algo que arreglar. Copia este informe y envíalo a quien se encarga de las computadoras.</translation>
    </message>
</context>
<context>
    <name>palanca::EndingRow</name>
    <message>
        <source>Which value</source>
        <translation>Qué valor</translation>
    </message>
    <message>
        <source>What it must be</source>
        <translation>Cuánto debe valer</translation>
    </message>
    <message>
        <source>The number</source>
        <translation>El número</translation>
    </message>
    <message>
        <source>(never)</source>
        <translation>(nunca)</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>es al menos</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>es como máximo</translation>
    </message>
    <message>
        <source>is true</source>
        <translation>es true</translation>
    </message>
    <message>
        <source>is false</source>
        <translation>es false</translation>
    </message>
    <message>
        <source>is %1</source>
        <translation>es %1</translation>
    </message>
</context>
<context>
    <name>palanca::ExerciseBar</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Play your game, and see what it does (%1)</source>
        <translation>Juega a tu juego y mira qué hace (%1)</translation>
    </message>
    <message>
        <source>Hint %1/%2</source>
        <translation>Pista %1/%2</translation>
    </message>
    <message>
        <source>Show the next hint</source>
        <translation>Mostrar la siguiente pista</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Go back to the original code. Yours is kept in the history.</source>
        <translation>Volver al código original. El tuyo queda en el historial.</translation>
    </message>
    <message>
        <source>Go back to the original values. Yours are kept in the history.</source>
        <translation>Volver a los valores originales. Los tuyos quedan en el historial.</translation>
    </message>
    <message>
        <source>See the run</source>
        <translation>Ver la ejecución</translation>
    </message>
    <message>
        <source>Step through the real run, line by line</source>
        <translation>Recorre la ejecución real, línea a línea</translation>
    </message>
    <message>
        <source>Take a sound copy with the earlier tasks done. Your code is kept in the history.</source>
        <translation>Toma una copia en buen estado, con los ejercicios anteriores hechos. Tu código se guarda en el historial.</translation>
    </message>
    <message>
        <source>Put the bug back as it was given.</source>
        <translation>Vuelve a poner el error como estaba.</translation>
    </message>
    <message>
        <source>Ready for my teacher</source>
        <translation>Listo para mi docente</translation>
    </message>
    <message>
        <source>Keep my answer</source>
        <translation>Guardar mi respuesta</translation>
    </message>
    <message>
        <source>The editor has a copy with a bug in it. Your own code is safe.</source>
        <translation>El editor tiene una copia con un error. Tu código está a salvo.</translation>
    </message>
    <message>
        <source>The editor has the question&apos;s program. Your own code is safe.</source>
        <translation>El editor tiene el programa de la pregunta. Tu código está a salvo.</translation>
    </message>
    <message>
        <source>Back to my code</source>
        <translation>Volver a mi código</translation>
    </message>
    <message>
        <source>See the question&apos;s code ↓</source>
        <translation>Ver el código de la pregunta ↓</translation>
    </message>
</context>
<context>
    <name>palanca::ExercisePage</name>
    <message>
        <source>Checking: %1 of %2…</source>
        <translation>Comprobando: %1 de %2…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>This is already the original.</source>
        <translation>Este ya es el original.</translation>
    </message>
    <message>
        <source>Started afresh. Your work is in the history.</source>
        <translation>Empiezas de cero. Tu trabajo está en el historial.</translation>
    </message>
    <message>
        <source>Write your prediction first. A wrong guess is fine.</source>
        <translation>Primero escribe tu predicción. No pasa nada si te equivocas.</translation>
    </message>
    <message>
        <source>Noted. Now try it, and press Check.</source>
        <translation>Anotado. Ahora inténtalo y pulsa Comprobar.</translation>
    </message>
    <message>
        <source>The code has not run yet. Try again in a moment.</source>
        <translation>El código aún no se ha ejecutado. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>The run gives %1.</source>
        <translation>Al ejecutarlo sale %1.</translation>
    </message>
    <message>
        <source>The bug is back as it was given.</source>
        <translation>El error vuelve a estar como al principio.</translation>
    </message>
</context>
<context>
    <name>palanca::Experiments</name>
    <message>
        <source>The experiment has moved some sliders to its own values. Ctrl+Z brings yours back.</source>
        <translation>El experimento puso sus propios valores en algunos deslizadores. Ctrl+Z recupera los tuyos.</translation>
    </message>
</context>
<context>
    <name>palanca::Feedback</name>
    <message>
        <source>Out of date: the game does not have your changes yet.</source>
        <translation>Desactualizado: el juego aún no tiene tus cambios.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>With your new code this run ends sooner, so it is paused just before the end.</source>
        <translation>Con tu nuevo código esta partida termina antes, así que queda en pausa justo antes del final.</translation>
    </message>
    <message>
        <source>It does not build yet. Ctrl+Enter says why.</source>
        <translation>Todavía no compila. Ctrl+Enter te dice por qué.</translation>
    </message>
    <message>
        <source>The bot stopped, on line %1 of bot.cpp. %2</source>
        <translation>El bot se detuvo en la línea %1 de bot.cpp. %2</translation>
    </message>
    <message>
        <source>The bot stopped. %1</source>
        <translation>El bot se detuvo. %1</translation>
    </message>
</context>
<context>
    <name>palanca::FeedbackBar</name>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Compilar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>The compiler&apos;s own words</source>
        <translation>Lo que dijo el compilador</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>palanca::Figures</name>
    <message>
        <source>Yours</source>
        <translation>Tuyo</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
</context>
<context>
    <name>palanca::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Tell capitals from small letters</source>
        <translation>Distinguir mayúsculas de minúsculas</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>Resultado anterior (Mayús+Enter)</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>Resultado siguiente (Enter)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>Resultados: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>palanca::FunctionList</name>
    <message>
        <source>Find a function</source>
        <translation>Busca una función</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
</context>
<context>
    <name>palanca::GameCard</name>
    <message>
        <source>Exercises passed: %1 of %2</source>
        <translation>Ejercicios superados: %1 de %2</translation>
    </message>
    <message>
        <source>No picture until it builds</source>
        <translation>Sin imagen hasta que compile</translation>
    </message>
</context>
<context>
    <name>palanca::GameMarker</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarlo</translation>
    </message>
    <message>
        <source>You marked this on an earlier hand-in.</source>
        <translation>Esto lo calificaste en una entrega anterior.</translation>
    </message>
</context>
<context>
    <name>palanca::GamePane</name>
    <message>
        <source>Out of date: this is the last code that worked</source>
        <translation>Desactualizado: este es el último código que funcionó</translation>
    </message>
    <message>
        <source>The game has stopped. The reason is beside the code.</source>
        <translation>El juego se detuvo. El motivo está junto al código.</translation>
    </message>
    <message>
        <source>The code does not build yet</source>
        <translation>El código aún no compila</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Paused. Enter goes on, and Esc leaves full screen</source>
        <translation>En pausa. Sigue con Enter, o sal de la pantalla completa con Esc</translation>
    </message>
    <message>
        <source>Click the game to give it the keyboard</source>
        <translation>Haz clic en el juego para darle el teclado</translation>
    </message>
    <message>
        <source>Replaying. Click here to stop</source>
        <translation>Repetición. Haz clic aquí para detenerla</translation>
    </message>
    <message>
        <source>A bot is playing. Any key takes over</source>
        <translation>Juega un bot. Pulsa una tecla para tomar el control</translation>
    </message>
    <message>
        <source>A bot is playing. Click here, then press a key</source>
        <translation>Juega un bot. Haz clic aquí y pulsa una tecla</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Paused. Click here or F5 to go on</source>
        <translation>En pausa. Clic aquí o F5 para seguir</translation>
    </message>
</context>
<context>
    <name>palanca::GamePicker</name>
    <message>
        <source>Show me how games work</source>
        <translation>Muéstrame cómo funcionan los juegos</translation>
    </message>
    <message>
        <source>Play one, read its code, and change it as you play.</source>
        <translation>Juega a uno, lee su código y cámbialo mientras juegas.</translation>
    </message>
</context>
<context>
    <name>palanca::GhostButton</name>
    <message>
        <source>Ghosts</source>
        <translation>Fantasmas</translation>
    </message>
    <message>
        <source>Ghosts are off</source>
        <translation>Los fantasmas están desactivados</translation>
    </message>
    <message>
        <source>Ghosts: while paused, they show what happens next</source>
        <translation>Fantasmas: en pausa, muestran lo que va a pasar</translation>
    </message>
    <message>
        <source>Follow the player</source>
        <translation>Seguir al personaje</translation>
    </message>
    <message>
        <source>Follow “%1”</source>
        <translation>Seguir a «%1»</translation>
    </message>
    <message>
        <source>No ghosts</source>
        <translation>Sin fantasmas</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Ahora: %1</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Antes: %1</translation>
    </message>
    <message>
        <source>Your change does not alter this path</source>
        <translation>Tu cambio no altera este recorrido</translation>
    </message>
</context>
<context>
    <name>palanca::GoalQuestion</name>
    <message>
        <source>Tell the bot what your game is about.</source>
        <translation>Dile al bot de qué trata tu juego.</translation>
    </message>
    <message>
        <source>The score is</source>
        <translation>La puntuación es</translation>
    </message>
    <message>
        <source>You win when</source>
        <translation>Ganas cuando</translation>
    </message>
    <message>
        <source>You lose when</source>
        <translation>Pierdes cuando</translation>
    </message>
    <message>
        <source>(there is none)</source>
        <translation>(no hay)</translation>
    </message>
    <message>
        <source>Write it in my code</source>
        <translation>Escribirlo en mi código</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
</context>
<context>
    <name>palanca::GradeChoices</name>
    <message>
        <source>Choose the ZIP with the hand-ins</source>
        <translation>Elige el ZIP con las entregas</translation>
    </message>
    <message>
        <source>ZIP files (*.zip)</source>
        <translation>Archivos ZIP (*.zip)</translation>
    </message>
    <message>
        <source>Choose the folder with the hand-ins</source>
        <translation>Elige la carpeta con las entregas</translation>
    </message>
    <message>
        <source>The assignment that the hand-ins name, if any</source>
        <translation>La actividad que nombren las entregas, si hay una</translation>
    </message>
    <message>
        <source>Every chapter and stock game</source>
        <translation>Todos los capítulos y juegos incluidos</translation>
    </message>
    <message>
        <source>An assignment&apos;s file…</source>
        <translation>El archivo de una actividad…</translation>
    </message>
    <message>
        <source>Choose the assignment</source>
        <translation>Elige la actividad</translation>
    </message>
    <message>
        <source>Assignments (*.%1)</source>
        <translation>Actividades (*.%1)</translation>
    </message>
    <message>
        <source>My own game&apos;s exercises…</source>
        <translation>Los ejercicios de un juego mío…</translation>
    </message>
    <message>
        <source>Choose the game that has your exercises</source>
        <translation>Elige el juego que tiene tus ejercicios</translation>
    </message>
    <message>
        <source>Choose a ZIP…</source>
        <translation>Elegir un ZIP…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>Grade by</source>
        <translation>Corregir según</translation>
    </message>
    <message>
        <source>Grade by: %1</source>
        <translation>Corregir según: %1</translation>
    </message>
</context>
<context>
    <name>palanca::GradeDialog</name>
    <message>
        <source>Stopped. The table is not complete.</source>
        <translation>Corrección detenida. La tabla está incompleta.</translation>
    </message>
    <message>
        <source>I trust them all: grade anyway</source>
        <translation>Confío en todas: corregir igualmente</translation>
    </message>
    <message>
        <source>Open this game</source>
        <translation>Abrir este juego</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Nothing was run. With no sandbox, a hand-in can do all that you can on this computer.</source>
        <translation>No se ejecutó nada. Sin un entorno aislado, una entrega puede hacer todo lo que tú puedes hacer en esta computadora.</translation>
    </message>
    <message>
        <source>Looking for hand-ins…</source>
        <translation>Buscando entregas…</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet in English (*.csv)</source>
        <translation>CSV para una hoja de cálculo en inglés (*.csv)</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet in Spanish (*.csv)</source>
        <translation>CSV para una hoja de cálculo en español (*.csv)</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message>
        <source>grades</source>
        <translation>calificaciones</translation>
    </message>
    <message>
        <source>The table is saved as “%1”.</source>
        <translation>La tabla se guardó como «%1».</translation>
    </message>
    <message>
        <source>Grade a class</source>
        <translation>Corregir una clase</translation>
    </message>
    <message>
        <source>Hand-ins checked</source>
        <translation>Entregas corregidas</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Grade again</source>
        <translation>Corregir de nuevo</translation>
    </message>
    <message>
        <source>Mark…</source>
        <translation>Calificar…</translation>
    </message>
    <message>
        <source>Earlier hand-ins</source>
        <translation>Entregas anteriores</translation>
    </message>
    <message>
        <source>Write a file for each learner…</source>
        <translation>Crear un archivo por estudiante…</translation>
    </message>
    <message>
        <source>Learners checked: %1 of %2.</source>
        <translation>Estudiantes corregidos: %1 de %2.</translation>
    </message>
    <message>
        <source>Choose your class&apos;s work as it came from the learning platform: a ZIP or a folder.</source>
        <translation>Elige el trabajo de tu clase tal como llegó de la plataforma educativa: un ZIP o una carpeta.</translation>
    </message>
</context>
<context>
    <name>palanca::GradeModel</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Opened: %1.</source>
        <translation>Abrió: %1.</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Predicción: %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Their own games</source>
        <translation>Sus propios juegos</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>Tu calificación</translation>
    </message>
    <message>
        <source>%1, for an earlier hand-in</source>
        <translation>%1, de una entrega anterior</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
</context>
<context>
    <name>palanca::GradeTable</name>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Learners by exercises</source>
        <translation>Estudiantes y ejercicios</translation>
    </message>
    <message>
        <source>About the chosen cell</source>
        <translation>Detalles de la celda elegida</translation>
    </message>
    <message>
        <source>Back to the learners</source>
        <translation>Volver a los estudiantes</translation>
    </message>
    <message>
        <source>Where they are stuck</source>
        <translation>Dónde se atascan</translation>
    </message>
</context>
<context>
    <name>palanca::Grading</name>
    <message>
        <source>Grading needs a C++ compiler, and this computer has none. Install it with: %1</source>
        <translation>Para corregir hace falta un compilador de C++, y esta computadora no tiene ninguno. Instálalo con: %1</translation>
    </message>
    <message>
        <source>Not used, and in no learner&apos;s folder: %1.</source>
        <translation>Sin usar, y fuera de las carpetas de los estudiantes: %1.</translation>
    </message>
</context>
<context>
    <name>palanca::GridDialog</name>
    <message>
        <source>Paint with “%1”</source>
        <translation>Pintar con «%1»</translation>
    </message>
    <message>
        <source>The code no longer has this as rows of plain text.</source>
        <translation>Esto ya no está en el código como filas de texto simple.</translation>
    </message>
    <message>
        <source>Column %1, row %2: “%3”</source>
        <translation>Columna %1, fila %2: «%3»</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Pintar %1</translation>
    </message>
    <message>
        <source>Drag to paint, and use the right button to rub out. Or move with the arrows: Space paints, Delete rubs out, and any letter or sign paints itself.</source>
        <translation>Arrastra para pintar y usa el botón derecho para borrar. O muévete con las flechas: Espacio pinta, Supr borra y cualquier letra o signo se escribe en la casilla.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>palanca::GridSizeFields</name>
    <message>
        <source>Each frame</source>
        <translation>Cada fotograma</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
</context>
<context>
    <name>palanca::HandInDialog</name>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>The hand-in will hold your name, %1, and these files. Nothing else goes into it.</source>
        <translation>La entrega llevará tu nombre, %1, y estos archivos. No incluye nada más.</translation>
    </message>
    <message>
        <source>Files in the hand-in</source>
        <translation>Archivos de la entrega</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Grabaciones</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>Guardar la entrega…</translation>
    </message>
    <message>
        <source>Your progress: exercises, answers and scores</source>
        <translation>Tu progreso: ejercicios, respuestas y puntuaciones</translation>
    </message>
    <message>
        <source>The code that you started from</source>
        <translation>El código con el que empezaste</translation>
    </message>
    <message>
        <source>Versions of your code that passed an exercise: %1</source>
        <translation>Versiones de tu código que superaron un ejercicio: %1</translation>
    </message>
    <message>
        <source>Left out, since you changed nothing there</source>
        <translation>No se incluye, porque ahí no cambiaste nada</translation>
    </message>
    <message>
        <source>Your teacher cannot play it like this, and only the exercises that you have passed will count. Mend it first, or save the hand-in anyway.</source>
        <translation>Tu docente no puede jugarlo así, y solo contarán los ejercicios que ya superaste. Corrígelo primero, o guarda la entrega de todos modos.</translation>
    </message>
    <message>
        <source>Half-mended programs: %1</source>
        <translation>Programas a medio corregir: %1</translation>
    </message>
    <message>
        <source>For the assignment</source>
        <translation>Para la actividad</translation>
    </message>
</context>
<context>
    <name>palanca::HelpPage</name>
    <message>
        <source>Search this page</source>
        <translation>Buscar en esta página</translation>
    </message>
</context>
<context>
    <name>palanca::HistoryDialog</name>
    <message>
        <source>History of your code</source>
        <translation>Historial de tu código</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Restaurar esta versión</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>El original</translation>
    </message>
    <message>
        <source>Before any change of yours</source>
        <translation>Antes de cualquier cambio tuyo</translation>
    </message>
    <message>
        <source>The last version that worked</source>
        <translation>La última versión que funcionó</translation>
    </message>
    <message>
        <source>An earlier version that worked</source>
        <translation>Una versión anterior que funcionó</translation>
    </message>
    <message>
        <source>Yours, before it was replaced</source>
        <translation>La tuya, antes de reemplazarla</translation>
    </message>
    <message>
        <source>Restoring takes out the lines marked − and brings back those marked +. Your present code stays in this history.</source>
        <translation>Al restaurar se quitan las líneas marcadas con − y vuelven las marcadas con +. Tu código actual se queda en este historial.</translation>
    </message>
    <message>
        <source>It passed an exercise</source>
        <translation>Superó un ejercicio</translation>
    </message>
    <message>
        <source>From another program or another copy</source>
        <translation>De otro programa o de otra copia</translation>
    </message>
</context>
<context>
    <name>palanca::Homework</name>
    <message>
        <source>Choose the folder of a lesson or a course</source>
        <translation>Elige la carpeta de una lección o de un curso</translation>
    </message>
    <message>
        <source>Assignments and marks</source>
        <translation>Actividades y calificaciones</translation>
    </message>
    <message>
        <source>Open an assignment or marks</source>
        <translation>Abrir una actividad o calificaciones</translation>
    </message>
    <message>
        <source>This is part of your assignment “%1”.</source>
        <translation>Esto es parte de tu actividad «%1».</translation>
    </message>
    <message>
        <source>See it</source>
        <translation>Verla</translation>
    </message>
    <message>
        <source>You have no assignment yet. Your teacher gives you its file.</source>
        <translation>Aún no tienes ninguna actividad. Tu docente te dará su archivo.</translation>
    </message>
    <message>
        <source>Open one…</source>
        <translation>Abrir una…</translation>
    </message>
    <message>
        <source>Saved as “%1”. Give that file to your class, and keep it to grade by.</source>
        <translation>Se guardó como «%1». Dale ese archivo a tu clase, y consérvalo para corregir con él.</translation>
    </message>
</context>
<context>
    <name>palanca::InsideView</name>
    <message>
        <source>Pause, and go to a line that ran more than once.</source>
        <translation>Pausa y ve a una línea que se haya ejecutado más de una vez.</translation>
    </message>
    <message>
        <source>Pause the game to see its values.</source>
        <translation>Pausa el juego para ver sus valores.</translation>
    </message>
    <message>
        <source>There is no value here in this tick.</source>
        <translation>Aquí no hay ningún valor en este tick.</translation>
    </message>
</context>
<context>
    <name>palanca::KeysHelp</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>What they do</source>
        <translation>Qué hacen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Getting around</source>
        <translation>Cómo moverte</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>Control siguiente o anterior</translation>
    </message>
    <message>
        <source>Leave the editor, where Tab indents</source>
        <translation>Salir del editor, donde Tab añade sangría</translation>
    </message>
    <message>
        <source>Close what is open, or go back to the game</source>
        <translation>Cerrar lo que esté abierto, o volver al juego</translation>
    </message>
    <message>
        <source>Open the menus</source>
        <translation>Abrir los menús</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>Pulsar un botón</translation>
    </message>
    <message>
        <source>Follow a link in the lesson</source>
        <translation>Seguir un enlace de la lección</translation>
    </message>
    <message>
        <source>Move a slider, the timeline or a divider, or change tabs</source>
        <translation>Mover un deslizador, la línea de tiempo o un separador, o cambiar de pestaña</translation>
    </message>
    <message>
        <source>The mouse, in the code</source>
        <translation>El ratón, en el código</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+arrastrar</translation>
    </message>
    <message>
        <source>Change a number while you watch the game</source>
        <translation>Cambiar un número mientras miras el juego</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+clic</translation>
    </message>
    <message>
        <source>Go to a name&apos;s definition, or to its help</source>
        <translation>Ir a la definición de un nombre, o a su ayuda</translation>
    </message>
    <message>
        <source>Click a line&apos;s number</source>
        <translation>Clic en el número de una línea</translation>
    </message>
    <message>
        <source>See when that line ran</source>
        <translation>Ver cuándo se ejecutó esa línea</translation>
    </message>
    <message>
        <source>Point at a name</source>
        <translation>Apuntar a un nombre</translation>
    </message>
    <message>
        <source>See its value, while the game is paused</source>
        <translation>Ver su valor, con el juego en pausa</translation>
    </message>
</context>
<context>
    <name>palanca::LearnerDialog</name>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Type your name, and your work is kept under it:</source>
        <translation>Escribe tu nombre, y tu trabajo se guardará con él:</translation>
    </message>
    <message>
        <source>Not in the list? Type your name:</source>
        <translation>¿No estás en la lista? Escribe tu nombre:</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>My work is in another folder…</source>
        <translation>Mi trabajo está en otra carpeta…</translation>
    </message>
    <message>
        <source>Work with no name</source>
        <translation>Trabajo sin nombre</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, en %2</translation>
    </message>
    <message>
        <source>Choose your name, or type it.</source>
        <translation>Elige tu nombre o escríbelo.</translation>
    </message>
    <message>
        <source>Choose the folder that holds your work</source>
        <translation>Elige la carpeta donde está tu trabajo</translation>
    </message>
    <message>
        <source>There is no work from Palanca in “%1”.</source>
        <translation>En «%1» no hay ningún trabajo de Palanca.</translation>
    </message>
</context>
<context>
    <name>palanca::LearnerWindow</name>
    <message>
        <source>Change my name</source>
        <translation>Cambiar mi nombre</translation>
    </message>
    <message>
        <source>Your name. All of your work stays as it is.</source>
        <translation>Tu nombre. Todo tu trabajo queda como está.</translation>
    </message>
</context>
<context>
    <name>palanca::LessonCheckDialog</name>
    <message>
        <source>Check a lesson</source>
        <translation>Comprobar una lección</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Lo que se encontró</translation>
    </message>
    <message>
        <source>Reading runs nothing. Proving runs the folder&apos;s code, to see that each solution passes and that the original fails.</source>
        <translation>Al leerla no se ejecuta nada. Al demostrarla se ejecuta el código de la carpeta, para ver que cada solución pasa y que el original no.</translation>
    </message>
    <message>
        <source>I trust it: build and prove</source>
        <translation>Confío: compilar y demostrar</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Leerla de nuevo</translation>
    </message>
    <message>
        <source>Proving…</source>
        <translation>Demostrando…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>It has mistakes.</source>
        <translation>Tiene errores.</translation>
    </message>
    <message>
        <source>This computer could not finish the check.</source>
        <translation>Esta computadora no pudo terminar la comprobación.</translation>
    </message>
    <message>
        <source>It builds, and trying it found no mistake.</source>
        <translation>Compila, y al demostrarla no se encontró ningún error.</translation>
    </message>
    <message>
        <source>Reading it found no mistake.</source>
        <translation>Al leerla no se encontró ningún error.</translation>
    </message>
</context>
<context>
    <name>palanca::LessonPane</name>
    <message>
        <source>All the pages of the lesson</source>
        <translation>Todas las páginas de la lección</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>La lección</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>Ejercicio %1: %2</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Next chapter: %1</source>
        <translation>Siguiente capítulo: %1</translation>
    </message>
</context>
<context>
    <name>palanca::LessonText</name>
    <message>
        <source>[The diagram “%1” cannot be shown.]</source>
        <translation>[No se puede mostrar el diagrama «%1».]</translation>
    </message>
    <message>
        <source>Show its slider</source>
        <translation>Mostrar su deslizador</translation>
    </message>
</context>
<context>
    <name>palanca::LineValues</name>
    <message>
        <source>Choose a turn of this loop</source>
        <translation>Elige una vuelta de este bucle</translation>
    </message>
    <message>
        <source>Choose a call of this function</source>
        <translation>Elige una llamada a esta función</translation>
    </message>
</context>
<context>
    <name>palanca::LivePlaytest</name>
    <message>
        <source>The bot is playing…</source>
        <translation>El bot está jugando…</translation>
    </message>
    <message>
        <source>The bot will play when the code builds again.</source>
        <translation>El bot jugará cuando el código vuelva a compilar.</translation>
    </message>
    <message>
        <source>The bot is waiting for your changes to be built.</source>
        <translation>El bot espera a que se compilen tus cambios.</translation>
    </message>
    <message>
        <source>This game is judged by its score, but inspect() reports none.</source>
        <translation>Este juego se mide por su puntuación, pero inspect() no da ninguna.</translation>
    </message>
    <message>
        <source>A typical run of the bot lasts %1.</source>
        <translation>Una partida típica del bot dura %1.</translation>
    </message>
    <message>
        <source>A typical run of the bot scores %1.</source>
        <translation>La puntuación típica del bot es %1.</translation>
    </message>
    <message>
        <source>The bot wins %1 of its runs.</source>
        <translation>El bot gana el %1 de sus partidas.</translation>
    </message>
</context>
<context>
    <name>palanca::LiveSearch</name>
    <message>
        <source>The bot will look when the code builds again.</source>
        <translation>El bot buscará cuando el código vuelva a compilar.</translation>
    </message>
    <message>
        <source>The bot is looking… %1%</source>
        <translation>El bot está buscando… %1 %</translation>
    </message>
</context>
<context>
    <name>palanca::MainWindow</name>
    <message>
        <source>About Palanca</source>
        <translation>Acerca de Palanca</translation>
    </message>
    <message>
        <source>The games are under the MIT licence, so what you make from them is yours. This program uses Qt, QScintilla and SDL, and as a whole is under the GPL 3.</source>
        <translation>Los juegos tienen licencia MIT, así que lo que crees a partir de ellos es tuyo. Este programa usa Qt, QScintilla y SDL, y en conjunto tiene licencia GPL 3.</translation>
    </message>
    <message>
        <source>Your work is kept in %1</source>
        <translation>Tu trabajo se guarda en %1</translation>
    </message>
    <message>
        <source>Choose a folder with a game.cpp or a course.json</source>
        <translation>Elige una carpeta con un game.cpp o un course.json</translation>
    </message>
</context>
<context>
    <name>palanca::MarkedLineBar</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Line %1 has not been built yet.</source>
        <translation>La línea %1 aún no se ha compilado.</translation>
    </message>
    <message>
        <source>Line %1 has nothing that runs.</source>
        <translation>La línea %1 no tiene nada que se ejecute.</translation>
    </message>
    <message>
        <source>Looking for line %1 in this run… %2%</source>
        <translation>Buscando la línea %1 en esta partida… %2 %</translation>
    </message>
    <message>
        <source>The last part of line %1 ran in %L2 of this run&apos;s ticks.</source>
        <translation>La última parte de la línea %1 se ejecutó en %L2 de los ticks de esta partida.</translation>
    </message>
    <message>
        <source>Line %1 ran in %L2 of this run&apos;s ticks.</source>
        <translation>La línea %1 se ejecutó en %L2 de los ticks de esta partida.</translation>
    </message>
    <message>
        <source>Line %1 did not run before the tick in which the game stopped.</source>
        <translation>La línea %1 no se ejecutó antes del tick en que el juego se detuvo.</translation>
    </message>
    <message>
        <source>The last part of line %1 has not run in this run.</source>
        <translation>La última parte de la línea %1 no se ha ejecutado en esta partida.</translation>
    </message>
    <message>
        <source>Line %1 has not run in this run.</source>
        <translation>La línea %1 no se ha ejecutado en esta partida.</translation>
    </message>
    <message>
        <source>On line %1, “%2” was never true.</source>
        <translation>En la línea %1, «%2» nunca se cumplió.</translation>
    </message>
    <message>
        <source>On line %1, “%2” was always true.</source>
        <translation>En la línea %1, «%2» siempre se cumplió.</translation>
    </message>
    <message>
        <source>On line %1, “%2” never chose this case.</source>
        <translation>En la línea %1, «%2» nunca eligió este caso.</translation>
    </message>
    <message>
        <source>Nothing called “%1”.</source>
        <translation>Nada llamó a «%1».</translation>
    </message>
    <message>
        <source>The code never got past line %1.</source>
        <translation>El código nunca pasó de la línea %1.</translation>
    </message>
</context>
<context>
    <name>palanca::MarkedWorkDialog</name>
    <message>
        <source>Marks</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Marks for %1</source>
        <translation>Calificaciones de %1</translation>
    </message>
    <message>
        <source>The code that you handed in</source>
        <translation>El código que entregaste</translation>
    </message>
    <message>
        <source>%1, as you handed it in. Your own copy stays as it is.</source>
        <translation>%1, tal como lo entregaste. Tu copia no cambia.</translation>
    </message>
</context>
<context>
    <name>palanca::MarkingDialog</name>
    <message>
        <source>Mark</source>
        <translation>Calificar</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Previous learner</source>
        <translation>Estudiante anterior</translation>
    </message>
    <message>
        <source>Next learner</source>
        <translation>Estudiante siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>%1 · their own</source>
        <translation>%1 · juego propio</translation>
    </message>
    <message>
        <source>%1 · tasks to mark</source>
        <translation>%1 · ejercicios por calificar</translation>
    </message>
    <message>
        <source>Marks and comments are saved as you type.</source>
        <translation>Las calificaciones y los comentarios se guardan mientras escribes.</translation>
    </message>
</context>
<context>
    <name>palanca::MarksForm</name>
    <message>
        <source>Tasks that you mark</source>
        <translation>Ejercicios que calificas tú</translation>
    </message>
    <message>
        <source>No written answer.</source>
        <translation>No hay respuesta escrita.</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>Rúbrica</translation>
    </message>
    <message>
        <source>Edit the rubric…</source>
        <translation>Editar la rúbrica…</translation>
    </message>
    <message>
        <source>%1, out of %2</source>
        <translation>%1, sobre %2</translation>
    </message>
    <message>
        <source>To the learner</source>
        <translation>Para el estudiante</translation>
    </message>
    <message>
        <source>What went well, and what to try next</source>
        <translation>Qué salió bien y qué intentar ahora</translation>
    </message>
    <message>
        <source>Total: %1 / %2</source>
        <translation>Total: %1 / %2</translation>
    </message>
</context>
<context>
    <name>palanca::NameDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>A copy of %1, with your changes</source>
        <translation>Una copia de %1, con tus cambios</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>&amp;Empezar con</translation>
    </message>
</context>
<context>
    <name>palanca::Navigation</name>
    <message>
        <source>This is where that name is defined.</source>
        <translation>Aquí es donde se define ese nombre.</translation>
    </message>
    <message>
        <source>First put the cursor on a name of your code&apos;s, or of the game API&apos;s.</source>
        <translation>Primero pon el cursor en un nombre de tu código o de la API de los juegos.</translation>
    </message>
    <message>
        <source>There is no place to go back to.</source>
        <translation>No hay ningún lugar al que volver.</translation>
    </message>
</context>
<context>
    <name>palanca::NewGameCard</name>
    <message>
        <source>Make your own</source>
        <translation>Crea el tuyo</translation>
    </message>
    <message>
        <source>Start from a template, or from a copy of any game.</source>
        <translation>Parte de una plantilla, o de una copia de cualquier juego.</translation>
    </message>
</context>
<context>
    <name>palanca::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar el aviso</translation>
    </message>
</context>
<context>
    <name>palanca::NumberDrag</name>
    <message>
        <source>First put the cursor on a number in the code.</source>
        <translation>Primero pon el cursor en un número del código.</translation>
    </message>
    <message>
        <source>Hold Ctrl and drag sideways to change this number, or press %1 or %2 on it.</source>
        <translation>Mantén Ctrl y arrastra hacia los lados para cambiar este número, o pulsa %1 o %2 sobre él.</translation>
    </message>
    <message>
        <source>This number already has a name and a slider.</source>
        <translation>Este número ya tiene nombre y deslizador.</translation>
    </message>
    <message>
        <source>Sliders are for numbers of type int, float or double, outside any #define.</source>
        <translation>Los deslizadores son para números de tipo int, float o double, fuera de un #define.</translation>
    </message>
</context>
<context>
    <name>palanca::NumberPlot</name>
    <message>
        <source>From %1 to %2 in this run</source>
        <translation>De %1 a %2 en esta partida</translation>
    </message>
</context>
<context>
    <name>palanca::OfferTree</name>
    <message>
        <source>Chapters and exercises</source>
        <translation>Capítulos y ejercicios</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>Tus propias lecciones</translation>
    </message>
    <message>
        <source>Whole games</source>
        <translation>Juegos completos</translation>
    </message>
</context>
<context>
    <name>palanca::OrderBox</name>
    <message>
        <source>Put the shuffled lines in my code</source>
        <translation>Poner las líneas desordenadas en mi código</translation>
    </message>
    <message>
        <source>The lines to put in order</source>
        <translation>Las líneas que hay que ordenar</translation>
    </message>
    <message>
        <source>Drag a line, or press Alt+↑ or Alt+↓</source>
        <translation>Arrastra una línea, o pulsa Alt+↑ o Alt+↓</translation>
    </message>
    <message>
        <source>Move the line up (Alt+↑)</source>
        <translation>Subir la línea (Alt+↑)</translation>
    </message>
    <message>
        <source>Move the line down (Alt+↓)</source>
        <translation>Bajar la línea (Alt+↓)</translation>
    </message>
</context>
<context>
    <name>palanca::Overlays</name>
    <message>
        <source>Hit boxes</source>
        <translation>Cajas de colisión</translation>
    </message>
    <message>
        <source>Draw the boxes that the game reports, with their names</source>
        <translation>Dibuja las cajas de las que informa el juego, con sus nombres</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Draw the keys that are held</source>
        <translation>Dibuja las teclas que están pulsadas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
</context>
<context>
    <name>palanca::OwnGames</name>
    <message>
        <source>Rename…</source>
        <translation>Cambiar el nombre…</translation>
    </message>
    <message>
        <source>Remove the card, and keep the folder</source>
        <translation>Quitar la tarjeta y conservar la carpeta</translation>
    </message>
    <message>
        <source>Move to the trash…</source>
        <translation>Mover a la papelera…</translation>
    </message>
    <message>
        <source>Rename or remove</source>
        <translation>Cambiar el nombre o quitar</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mi juego</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>Move “%1” to the trash? Its whole folder goes there, and you can take it out again:</source>
        <translation>¿Mover «%1» a la papelera? Irá toda su carpeta, y podrás volver a sacarla:</translation>
    </message>
    <message>
        <source>Edit the folder itself</source>
        <translation>Editar la carpeta original</translation>
    </message>
    <message>
        <source>Your changes will be saved in this folder, and everyone who opens it will get them. The code of your copy stays in File → History.</source>
        <translation>Tus cambios se guardarán en esta carpeta, y los recibirá cualquiera que la abra. El código de tu copia queda en Archivo → Historial.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Juego nuevo</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Make it my own game</source>
        <translation>Convertirlo en mi juego</translation>
    </message>
    <message>
        <source>Rename the game</source>
        <translation>Cambiar el nombre del juego</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar el nombre</translation>
    </message>
</context>
<context>
    <name>palanca::PageObjects</name>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Try it: %1</source>
        <translation>Ensayo: %1</translation>
    </message>
    <message>
        <source>Experiment: %1</source>
        <translation>Experimento: %1</translation>
    </message>
</context>
<context>
    <name>palanca::PictureChoice</name>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
</context>
<context>
    <name>palanca::PictureStore</name>
    <message>
        <source>The picture “%1” is not in the game’s folder.</source>
        <translation>La imagen «%1» no está en la carpeta del juego.</translation>
    </message>
    <message>
        <source>The picture “%1” is outside the game’s folder. Copy it there to use it.</source>
        <translation>La imagen «%1» está fuera de la carpeta del juego. Cópiala ahí para usarla.</translation>
    </message>
    <message>
        <source>The picture “%1” could not be opened. Check its permissions.</source>
        <translation>No se pudo abrir la imagen «%1». Revisa sus permisos.</translation>
    </message>
</context>
<context>
    <name>palanca::PinnedPlots</name>
    <message>
        <source>Unpin %1</source>
        <translation>Soltar %1</translation>
    </message>
</context>
<context>
    <name>palanca::PlanBuilder</name>
    <message>
        <source>The bot does not build:</source>
        <translation>El bot no compila:</translation>
    </message>
    <message>
        <source>The game does not build:</source>
        <translation>El juego no compila:</translation>
    </message>
</context>
<context>
    <name>palanca::PlayWindow</name>
    <message>
        <source>Paused · Enter goes on · F11 full screen · Ctrl+Q quits</source>
        <translation>En pausa · Enter continúa · F11 pantalla completa · Ctrl+Q sale</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
</context>
<context>
    <name>palanca::PlaytestPage</name>
    <message>
        <source>Click a run to open it.</source>
        <translation>Haz clic en una partida para abrirla.</translation>
    </message>
</context>
<context>
    <name>palanca::PlaytestPanel</name>
    <message>
        <source>Views of the playtest</source>
        <translation>Vistas de las partidas del bot</translation>
    </message>
    <message>
        <source>Open that run</source>
        <translation>Abrir esa partida</translation>
    </message>
    <message>
        <source>%1 of %2 runs…</source>
        <translation>%1 de %2 partidas…</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Partidas: %1</translation>
    </message>
    <message>
        <source>That run is on the timeline, at its end. Drag back to see it.</source>
        <translation>La partida está en la línea de tiempo, al final. Retrocede para verla.</translation>
    </message>
    <message>
        <source>Tell it the goal</source>
        <translation>Dile el objetivo</translation>
    </message>
    <message>
        <source>Ask the general bot about your game.</source>
        <translation>Pregúntale al bot general sobre tu juego.</translation>
    </message>
</context>
<context>
    <name>palanca::PointsBox</name>
    <message>
        <source>“%1” does not count: write a whole number up to %2.</source>
        <translation>«%1» no cuenta: escribe un número entero, hasta %2.</translation>
    </message>
</context>
<context>
    <name>palanca::PredictionRun</name>
    <message>
        <source>The question&apos;s program does not build:</source>
        <translation>El programa de la pregunta no compila:</translation>
    </message>
    <message>
        <source>The question&apos;s program stops with an error.</source>
        <translation>El programa de la pregunta se detiene con un error.</translation>
    </message>
    <message>
        <source>Two of the question&apos;s pictures are the same.</source>
        <translation>Dos de las imágenes de la pregunta son iguales.</translation>
    </message>
    <message>
        <source>The question&apos;s tick is too long to follow.</source>
        <translation>El tick de la pregunta es demasiado largo para seguirlo.</translation>
    </message>
    <message>
        <source>Line %1 of the question&apos;s program does not run that often in tick %2.</source>
        <translation>La línea %1 del programa de la pregunta no se ejecuta tantas veces en el tick %2.</translation>
    </message>
    <message>
        <source>The question&apos;s program has no “%1” at that moment.</source>
        <translation>El programa de la pregunta no tiene «%1» en ese momento.</translation>
    </message>
    <message>
        <source>“%1” cannot be typed as an answer. Ask for one number of it.</source>
        <translation>«%1» no se puede escribir como respuesta. Pregunta por uno solo de sus números.</translation>
    </message>
</context>
<context>
    <name>palanca::ProgressDots</name>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Exercise %1: %2 (passed)</source>
        <translation>Ejercicio %1: %2 (superado)</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>Ejercicio %1: %2</translation>
    </message>
</context>
<context>
    <name>palanca::ReadingView</name>
    <message>
        <source>What to read</source>
        <translation>Qué leer</translation>
    </message>
</context>
<context>
    <name>palanca::RecipePane</name>
    <message>
        <source>Recipes</source>
        <translation>Recetas</translation>
    </message>
    <message>
        <source>Close the recipes</source>
        <translation>Cerrar las recetas</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Show it in the code</source>
        <translation>Verla en el código</translation>
    </message>
    <message>
        <source>Add to my game</source>
        <translation>Añadir a mi juego</translation>
    </message>
    <message>
        <source>Ctrl+Z undoes it.</source>
        <translation>Ctrl+Z lo deshace.</translation>
    </message>
    <message>
        <source>It also adds: %1.</source>
        <translation>También añade: %1.</translation>
    </message>
    <message>
        <source>It is gone.</source>
        <translation>Ya no está.</translation>
    </message>
    <message>
        <source>It is in your game, and yours to change.</source>
        <translation>Se añadió a tu juego, y puedes cambiarla como quieras.</translation>
    </message>
    <message>
        <source>Game API (F1)</source>
        <translation>API de los juegos (F1)</translation>
    </message>
    <message>
        <source>It takes out: %1.</source>
        <translation>Quita: %1.</translation>
    </message>
</context>
<context>
    <name>palanca::RecordingFiles</name>
    <message>
        <source>Save recording</source>
        <translation>Guardar grabación</translation>
    </message>
    <message>
        <source>Open recording</source>
        <translation>Abrir grabación</translation>
    </message>
    <message>
        <source>Recordings (*.txt);;All files (*)</source>
        <translation>Grabaciones (*.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>This is where the recording ends. Drag the timeline to look back through it.</source>
        <translation>Aquí termina la grabación. Arrastra la línea de tiempo para repasarla.</translation>
    </message>
    <message>
        <source>The recording may play differently. It had other values for constants that are fixed when the game is built: %1.</source>
        <translation>La grabación puede verse distinta. Tenía otros valores en constantes que quedan fijas al compilar el juego: %1.</translation>
    </message>
    <message>
        <source>The recording is saved as “%1”.</source>
        <translation>La grabación se guardó como «%1».</translation>
    </message>
</context>
<context>
    <name>palanca::ReportRows</name>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cajas</translation>
    </message>
    <message>
        <source>Only the first %1 numbers are shown.</source>
        <translation>Solo se muestran los primeros %1 números.</translation>
    </message>
</context>
<context>
    <name>palanca::ResultPage</name>
    <message>
        <source>Survival</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Runs not yet lost, as time passes</source>
        <translation>Partidas aún no perdidas, según el tiempo</translation>
    </message>
    <message>
        <source>Typical run</source>
        <translation>Partida típica</translation>
    </message>
    <message>
        <source>inspect() reports no score</source>
        <translation>inspect() no da ninguna puntuación</translation>
    </message>
    <message>
        <source>How often each score comes up</source>
        <translation>Cuánto se repite cada puntuación</translation>
    </message>
    <message>
        <source>Good run</source>
        <translation>Partida buena</translation>
    </message>
    <message>
        <source>Bad run</source>
        <translation>Partida mala</translation>
    </message>
    <message>
        <source>No run was lost</source>
        <translation>No se perdió ninguna partida</translation>
    </message>
    <message>
        <source>Where runs are lost, in pixels</source>
        <translation>Dónde se pierde, en píxeles</translation>
    </message>
</context>
<context>
    <name>palanca::ReturnWriter</name>
    <message>
        <source>Writing a file for each learner…</source>
        <translation>Creando un archivo por estudiante…</translation>
    </message>
    <message>
        <source>Choose a folder for the learners&apos; files</source>
        <translation>Elige una carpeta para los archivos de los estudiantes</translation>
    </message>
</context>
<context>
    <name>palanca::RubricDialog</name>
    <message>
        <source>Add a criterion</source>
        <translation>Añadir un criterio</translation>
    </message>
    <message>
        <source>The rubric</source>
        <translation>La rúbrica</translation>
    </message>
    <message>
        <source>It is the same for the whole class. Rewording a criterion keeps the points that you gave for it.</source>
        <translation>Es la misma para toda la clase. Si cambias el texto de un criterio, se conservan los puntos que diste en él.</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Its most points</source>
        <translation>Sus puntos máximos</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>out of</source>
        <translation>sobre</translation>
    </message>
</context>
<context>
    <name>palanca::RunsPage</name>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>palanca::SearchPage</name>
    <message>
        <source>Can it be won?</source>
        <translation>¿Se puede ganar?</translation>
    </message>
    <message>
        <source>Can it be broken?</source>
        <translation>¿Se puede romper?</translation>
    </message>
    <message>
        <source>The green shade is where the player got to.</source>
        <translation>La zona verde es hasta donde llegó el personaje.</translation>
    </message>
    <message>
        <source>A question is asked again after each change.</source>
        <translation>La pregunta se repite después de cada cambio.</translation>
    </message>
    <message>
        <source>The bot tries thousands of ways to play, and shows you a win, or a way to make the game go wrong.</source>
        <translation>El bot prueba miles de formas de jugar, y te muestra una victoria o una forma de hacer fallar el juego.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Watch the win</source>
        <translation>Ver la victoria</translation>
    </message>
    <message>
        <source>See how far it got</source>
        <translation>Ver hasta dónde llegó</translation>
    </message>
    <message>
        <source>See that moment</source>
        <translation>Ver ese momento</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>To see where the player got to, call show.box(&quot;player&quot;, …) in inspect().</source>
        <translation>Para ver hasta dónde llegó el jugador, llama a show.box(&quot;player&quot;, …) en inspect().</translation>
    </message>
</context>
<context>
    <name>palanca::SetWorkDialog</name>
    <message>
        <source>Assignments</source>
        <translation>Actividades</translation>
    </message>
    <message>
        <source>A game of their own, marked with a rubric</source>
        <translation>Un juego propio, calificado con una rúbrica</translation>
    </message>
    <message>
        <source>Make an assignment</source>
        <translation>Crear una actividad</translation>
    </message>
    <message>
        <source>Optional: when it is due, and where to send it</source>
        <translation>Opcional: para cuándo es y adónde enviarla</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>After this many attempts:</source>
        <translation>Tras este número de intentos:</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>A note for the class</source>
        <translation>Un mensaje para la clase</translation>
    </message>
    <message>
        <source>Solutions are shown</source>
        <translation>Las soluciones se muestran</translation>
    </message>
    <message>
        <source>The work</source>
        <translation>El trabajo</translation>
    </message>
    <message>
        <source>Add my own lesson…</source>
        <translation>Añadir una lección mía…</translation>
    </message>
    <message>
        <source>Save the assignment…</source>
        <translation>Guardar la actividad…</translation>
    </message>
    <message>
        <source>Change a saved one…</source>
        <translation>Cambiar una ya guardada…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Choose the folder of a lesson or a course</source>
        <translation>Elige la carpeta de una lección o de un curso</translation>
    </message>
    <message>
        <source>Added, but mend this and add it again: %1</source>
        <translation>Se añadió, pero corrige esto y añádela de nuevo: %1</translation>
    </message>
    <message>
        <source>For a learner who opens it, it replaces the earlier one.</source>
        <translation>Cuando un estudiante la abra, reemplazará a la anterior.</translation>
    </message>
    <message>
        <source>Change an assignment</source>
        <translation>Cambiar una actividad</translation>
    </message>
    <message>
        <source>Save the assignment</source>
        <translation>Guardar la actividad</translation>
    </message>
</context>
<context>
    <name>palanca::ShapePointer</name>
    <message>
        <source>Line %1:  %2</source>
        <translation>Línea %1:  %2</translation>
    </message>
</context>
<context>
    <name>palanca::ShareDialog</name>
    <message>
        <source>With its lesson, sliders and code</source>
        <translation>Con su lección, sus deslizadores y su código</translation>
    </message>
    <message>
        <source>Show my name:</source>
        <translation>Mostrar mi nombre:</translation>
    </message>
    <message>
        <source>Save the page…</source>
        <translation>Guardar la página…</translation>
    </message>
    <message>
        <source>Save for itch.io…</source>
        <translation>Guardar para itch.io…</translation>
    </message>
    <message>
        <source>Share as a web page</source>
        <translation>Compartir como página web</translation>
    </message>
    <message>
        <source>Your game becomes one file: send it to a friend, who opens it in a browser, or put it on a site such as itch.io and send the link, which is easiest for a phone.</source>
        <translation>Tu juego se convierte en un solo archivo: envíaselo a alguien para que lo abra en un navegador, o súbelo a un sitio como itch.io y envía el enlace, que es lo más fácil para un teléfono.</translation>
    </message>
    <message>
        <source>My name</source>
        <translation>Mi nombre</translation>
    </message>
    <message>
        <source>Getting the game ready…</source>
        <translation>Preparando el juego…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
</context>
<context>
    <name>palanca::SiteDialog</name>
    <message>
        <source>Show the learners&apos; names on their games</source>
        <translation>Mostrar los nombres de los estudiantes en sus juegos</translation>
    </message>
    <message>
        <source>Make a web site</source>
        <translation>Crear un sitio web</translation>
    </message>
    <message>
        <source>It is a folder with a page for each game and an index of cards. It opens from a USB stick, or from any site that holds plain files. What should go in it?</source>
        <translation>Es una carpeta con una página por juego y un índice de tarjetas. Se abre desde una memoria USB, o desde cualquier sitio que aloje archivos. ¿Qué quieres incluir?</translation>
    </message>
    <message>
        <source>The five lessons…</source>
        <translation>Las cinco lecciones…</translation>
    </message>
    <message>
        <source>A class&apos;s ZIP…</source>
        <translation>El ZIP de una clase…</translation>
    </message>
    <message>
        <source>Choose the class&apos;s work</source>
        <translation>Elige el trabajo de la clase</translation>
    </message>
    <message>
        <source>A class&apos;s folder…</source>
        <translation>La carpeta de una clase…</translation>
    </message>
    <message>
        <source>The pages that are written</source>
        <translation>Las páginas que se crean</translation>
    </message>
    <message>
        <source>The site is ready. It starts at %1</source>
        <translation>El sitio está listo. Empieza en %1</translation>
    </message>
    <message>
        <source>Choose where to put the site</source>
        <translation>Elige dónde poner el sitio</translation>
    </message>
    <message>
        <source>lessons</source>
        <translation>lecciones</translation>
    </message>
    <message>
        <source>games</source>
        <translation>juegos</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>Creando las páginas…</translation>
    </message>
    <message>
        <source>The site could not be finished.</source>
        <translation>No se pudo terminar el sitio.</translation>
    </message>
    <message>
        <source>Open the site</source>
        <translation>Abrir el sitio</translation>
    </message>
    <message>
        <source>Each page is listed here as it is written.</source>
        <translation>Aquí aparece cada página a medida que se crea.</translation>
    </message>
    <message>
        <source>A hand-in could put any of your files into its page.</source>
        <translation>Una entrega podría meter cualquiera de tus archivos en su página.</translation>
    </message>
    <message>
        <source>I trust them all: build anyway</source>
        <translation>Confío en todas: compilar igualmente</translation>
    </message>
</context>
<context>
    <name>palanca::SolutionDialog</name>
    <message>
        <source>Solution: %1</source>
        <translation>Solución: %1</translation>
    </message>
    <message>
        <source>The whole solution</source>
        <translation>La solución completa</translation>
    </message>
    <message>
        <source>Up to step %1</source>
        <translation>Hasta el paso %1</translation>
    </message>
    <message>
        <source>One way to do it: take the lines marked − out of the original, and add those marked +.</source>
        <translation>Una forma de hacerlo: quita del original las líneas marcadas con − y añade las marcadas con +.</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>Por qué funciona</translation>
    </message>
</context>
<context>
    <name>palanca::Solver</name>
    <message>
        <source>The bot cannot search a game that remembers more than %1 MiB.</source>
        <translation>El bot no puede buscar en un juego que recuerda más de %1 MiB.</translation>
    </message>
</context>
<context>
    <name>palanca::SourceFile</name>
    <message>
        <source>The code is not saved, because it is longer than the limit of 1 MiB.</source>
        <translation>El código no se guardó porque supera el límite de 1 MiB.</translation>
    </message>
</context>
<context>
    <name>palanca::Speaker</name>
    <message>
        <source>Line %1: “%2” is not a note, so the tune has a rest there.</source>
        <translation>Línea %1: «%2» no es una nota, así que la melodía tiene ahí un silencio.</translation>
    </message>
</context>
<context>
    <name>palanca::Splitter</name>
    <message>
        <source>Divider between panes</source>
        <translation>Separador entre paneles</translation>
    </message>
    <message>
        <source>The arrows move it.</source>
        <translation>Se mueve con las flechas.</translation>
    </message>
</context>
<context>
    <name>palanca::SpritePreview</name>
    <message>
        <source>Play the animation</source>
        <translation>Reproducir la animación</translation>
    </message>
    <message>
        <source>Pause the animation</source>
        <translation>Pausar la animación</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
</context>
<context>
    <name>palanca::StandInChooser</name>
    <message>
        <source>None of these: add it</source>
        <translation>Ninguno de estos: añadirlo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elige…</translation>
    </message>
    <message>
        <source>In your game, %1 is</source>
        <translation>En tu juego, %1 es</translation>
    </message>
</context>
<context>
    <name>palanca::StepBar</name>
    <message>
        <source>Looking inside…</source>
        <translation>Mirando por dentro…</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Tick %1, with the new values</source>
        <translation>Tick %1, con los valores nuevos</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>%1 goes through it line by line</source>
        <translation>%1 lo recorre línea a línea</translation>
    </message>
    <message>
        <source>Go to the step in %1</source>
        <translation>Ir al paso en %1</translation>
    </message>
</context>
<context>
    <name>palanca::Stepper</name>
    <message>
        <source>This tick is too long to record in %1 MiB, so only its first %L2 steps are shown.</source>
        <translation>Este tick es demasiado largo para grabarlo en %1 MiB, así que solo se muestran sus primeros %L2 pasos.</translation>
    </message>
</context>
<context>
    <name>palanca::StuckView</name>
    <message>
        <source>Where they are stuck</source>
        <translation>Dónde se atascan</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Atascados</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Commonest failure</source>
        <translation>Fallo más común</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>palanca::Suggestions</name>
    <message>
        <source>Suggested names</source>
        <translation>Nombres sugeridos</translation>
    </message>
    <message>
        <source>Tab or Enter writes it</source>
        <translation>Tab o Enter lo escribe</translation>
    </message>
</context>
<context>
    <name>palanca::SweepPage</name>
    <message>
        <source>A sweep needs a constant, and code that builds.</source>
        <translation>Para un barrido hacen falta una constante y un código que compile.</translation>
    </message>
    <message>
        <source>Trying values of %1… %2%</source>
        <translation>Probando valores de %1… %2 %</translation>
    </message>
    <message>
        <source>%1 for each value of %2</source>
        <translation>%1 con cada valor de %2</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
</context>
<context>
    <name>palanca::TimeBar</name>
    <message>
        <source>Speed of play: %1</source>
        <translation>Velocidad de juego: %1</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
</context>
<context>
    <name>palanca::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Arrow keys move one tick, and Page Up and Page Down a second.</source>
        <translation>Las flechas mueven un tick; Re Pág y Av Pág, un segundo.</translation>
    </message>
    <message>
        <source>Drag to go back: %1 in the previous run</source>
        <translation>Arrastra para volver atrás: %1 de la partida anterior</translation>
    </message>
    <message>
        <source>Drag to go back: %1</source>
        <translation>Arrastra para volver atrás: %1</translation>
    </message>
</context>
<context>
    <name>palanca::ToolTabs</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>palanca::TopBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>The game has the keyboard</source>
        <translation>El juego tiene el teclado</translation>
    </message>
    <message>
        <source>The editor has the keyboard; Esc gives it back</source>
        <translation>El editor tiene el teclado; Esc lo devuelve</translation>
    </message>
    <message>
        <source>Esc gives the game the keyboard</source>
        <translation>Esc le da el teclado al juego</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>Inside the code</source>
        <translation>Dentro del código</translation>
    </message>
</context>
<context>
    <name>palanca::Tracer</name>
    <message>
        <source>Tick %1 does too much for Palanca to follow it line by line.</source>
        <translation>El tick %1 hace demasiadas cosas para que Palanca lo siga línea por línea.</translation>
    </message>
    <message>
        <source>Palanca could not follow tick %1 line by line.</source>
        <translation>Palanca no pudo seguir el tick %1 línea por línea.</translation>
    </message>
</context>
<context>
    <name>palanca::TrialPlay</name>
    <message>
        <source>I trust it: build and run</source>
        <translation>Confío: compilar y ejecutar</translation>
    </message>
    <message>
        <source>A game is a real program. Palanca shuts it off from your files if this computer allows that. If not, it can do all that you can.</source>
        <translation>Un juego es un programa de verdad. Palanca lo aísla de tus archivos si esta computadora lo permite. Si no, puede hacer todo lo que puedes hacer tú.</translation>
    </message>
    <message>
        <source>Its code is past the limit of 1 MiB, so it is not built.</source>
        <translation>Su código supera el límite de 1 MiB, así que no se compila.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>It does not build.</source>
        <translation>No compila.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Tab takes the keyboard from the game.</source>
        <translation>Tab le quita el teclado al juego.</translation>
    </message>
    <message>
        <source>Paused. A click on the game goes on.</source>
        <translation>En pausa. Haz clic en el juego para seguir.</translation>
    </message>
</context>
<context>
    <name>palanca::TuningPanel</name>
    <message>
        <source>Your constants</source>
        <translation>Tus constantes</translation>
    </message>
    <message>
        <source>A constant of your code.</source>
        <translation>Una constante de tu código.</translation>
    </message>
    <message>
        <source>Write a line such as “const float SPEED = 100;” and it gets a slider here.</source>
        <translation>Escribe una línea como «const float SPEED = 100;» y aquí aparecerá su deslizador.</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
</context>
<context>
    <name>palanca::UnsavedDialog</name>
    <message>
        <source>Your work is not saved</source>
        <translation>Tu trabajo no está guardado</translation>
    </message>
    <message>
        <source>Some of your work is not saved.</source>
        <translation>Una parte de tu trabajo no está guardada.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Intentar de nuevo</translation>
    </message>
    <message>
        <source>Save in another folder…</source>
        <translation>Guardar en otra carpeta…</translation>
    </message>
</context>
<context>
    <name>palanca::ValueTree</name>
    <message>
        <source>The game&apos;s variables</source>
        <translation>Las variables del juego</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
<context>
    <name>palanca::Viewport</name>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
</context>
<context>
    <name>palanca::WatchBar</name>
    <message>
        <source>Plot the chosen number over the whole run (Space)</source>
        <translation>Dibuja la gráfica del número elegido en toda la partida (Espacio)</translation>
    </message>
    <message>
        <source>Go to the line that last changed the chosen value (Enter)</source>
        <translation>Ve a la línea que cambió por última vez el valor elegido (Enter)</translation>
    </message>
    <message>
        <source>Looking for the last change…</source>
        <translation>Buscando el último cambio…</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Dejar de buscar</translation>
    </message>
    <message>
        <source>Last change</source>
        <translation>Último cambio</translation>
    </message>
    <message>
        <source>No earlier change to %1 in this run.</source>
        <translation>%1 no cambió antes en esta partida.</translation>
    </message>
    <message>
        <source>Palanca cannot tell when %1 changed.</source>
        <translation>Palanca no puede saber cuándo cambió %1.</translation>
    </message>
    <message>
        <source>After line %1, in tick %2</source>
        <translation>Tras la línea %1, en el tick %2</translation>
    </message>
    <message>
        <source>Reading the variables…</source>
        <translation>Leyendo las variables…</translation>
    </message>
    <message>
        <source>Choose a number, and pin it to plot it.</source>
        <translation>Elige un número y fíjalo para ver su gráfica.</translation>
    </message>
</context>
<context>
    <name>palanca::WatchPanel</name>
    <message>
        <source>Pinned numbers, and what the game reports</source>
        <translation>Los números fijados y lo que informa el juego</translation>
    </message>
</context>
<context>
    <name>palanca::WatchedBot</name>
    <message>
        <source>The bot does not build: %1</source>
        <translation>El bot no compila: %1</translation>
    </message>
</context>
<context>
    <name>palanca::WorkKeeper</name>
    <message>
        <source>Save in another folder…</source>
        <translation>Guardar en otra carpeta…</translation>
    </message>
    <message>
        <source>Open the history</source>
        <translation>Abrir el historial</translation>
    </message>
    <message>
        <source>Another program or window changed the code, and this is its version. Yours is in the history.</source>
        <translation>Otro programa u otra ventana cambió el código, y esta es su versión. La tuya está en el historial.</translation>
    </message>
    <message>
        <source>Another program or window changed the code while you were editing it. Its version is in the history.</source>
        <translation>Otro programa u otra ventana cambió el código mientras lo editabas. Su versión está en el historial.</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>Choose where to keep your work</source>
        <translation>Elige dónde guardar tu trabajo</translation>
    </message>
    <message>
        <source>Your work is kept in %1</source>
        <translation>Tu trabajo se guarda en %1</translation>
    </message>
    <message>
        <source>Go on without saving</source>
        <translation>Seguir sin guardar</translation>
    </message>
</context>
<context>
    <name>palanca::Workbench</name>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>The game is paused because its code got stuck last time. Mend it, then press F5.</source>
        <translation>El juego está en pausa porque su código se atascó la última vez. Corrígelo y pulsa F5.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Se guardó como %1</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
</context>
<context>
    <name>palanca::Workspace</name>
    <message>
        <source>Your work is not in “%1”, where you left it. If it is on a USB stick, plug that in and start Palanca again. This is the older copy on this computer.</source>
        <translation>Tu trabajo no está en «%1», donde lo dejaste. Si está en una memoria USB, conéctala y vuelve a iniciar Palanca. Esta es la copia anterior que hay en esta computadora.</translation>
    </message>
    <message>
        <source>“%1” holds the work of %2. Choose another folder.</source>
        <translation>En «%1» está el trabajo de %2. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>Nothing can be saved in “%1”.</source>
        <translation>No se puede guardar nada en «%1».</translation>
    </message>
    <message>
        <source>Your work cannot be saved, because “%1” is gone. If it is on a USB stick, plug that in again.</source>
        <translation>No se puede guardar tu trabajo, porque «%1» ya no está. Si está en una memoria USB, vuelve a conectarla.</translation>
    </message>
    <message>
        <source>What you did while this folder was missing has been added. Where the code differed, the older version is in File → History.</source>
        <translation>Se añadió lo que hiciste mientras faltaba esta carpeta. Si el código era distinto, la versión anterior está en Archivo → Historial.</translation>
    </message>
    <message>
        <source>This computer cannot remember where your work is. %1</source>
        <translation>Esta computadora no puede recordar dónde está tu trabajo. %1</translation>
    </message>
    <message>
        <source>Your work has moved, but not all of it. %1</source>
        <translation>Tu trabajo se trasladó, pero no todo. %1</translation>
    </message>
</context>
<context>
    <name>palanca::trace::ProgramLoader</name>
    <message>
        <source>This game plays, but the build that looks inside it failed.</source>
        <translation>Este juego funciona, pero falló la compilación que permite mirar dentro de él.</translation>
    </message>
    <message>
        <source>Palanca could not read the names of this game&apos;s variables.</source>
        <translation>Palanca no pudo leer los nombres de las variables de este juego.</translation>
    </message>
</context>
</TS>
