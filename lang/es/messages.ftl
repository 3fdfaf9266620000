### Everything that advterm itself says, in Spanish. lang/README.md explains this file.
### Written by a model, and not reviewed by a native speaker.

## Punctuation and small words

says = { $speaker }: { $text }
labelled = { $label }: { $text }
quoted = «{ $text }»
and = y
out-of = { $value } de { $most }
yes = Sí
no = No
on = sí
off = no

## The sheet and the bag

strength = Fuerza
dexterity = Destreza
intelligence = Inteligencia
health = Salud
sanity = Cordura
perks = Talentos
sheet = Ficha del personaje
bag = Bolsa
bag-empty = Tu bolsa está vacía.
bag-holds = Huecos ocupados en tu bolsa: { $count } de { $capacity }.
bag-is-full = Tu bolsa está llena. ¿Qué dejas a cambio de esto: { $item }?
drop-here = Dejar: { $item }
drop-for-good = Desechar para siempre: { $item }
leave-here = Dejar aquí: { $item }
leave-for-good = Renunciar para siempre: { $item }
their-bag-is-full = { $name } no puede llevar nada más.
use-item = Usar
drop-item = Dejar
confirm-drop = ¿Dejar este objeto? No volverás a encontrarlo.
in-your-bag = en tu bolsa
used = ya se usó

## What happens

calling = al teléfono…
pick-up = Contestar
sealed = El texto de este final está sellado.
gone = Ya no está ahí.
no-hint = Por ahora no hay pistas.
solution-next = Siguiente paso: { $step }
solution-create = Siguiente paso: crea un personaje con { $traits }.
solution-lost = Desde aquí ya no se puede ganar la partida.
solution-undo = { $count ->
        [one] Deshaz una jugada y volverá a ser posible.
       *[other] Deshaz { $count } jugadas y volverá a ser posible.
    }
solution-unknown = No he encontrado a tiempo el siguiente paso.
solution-over = La partida ha terminado.
let-time-pass = Esperar
step-back = Volver
sound = Sonido: { $text }
hugs = { $name } te abraza.
now-playing = Ahora tu personaje es { $name }.
gained = A tu bolsa: { $item }.
lost = Ya no llevas: { $item }.
used-up = Has gastado: { $item }.
dropped = Dejas en el suelo: { $item }.
discarded = Pierdes para siempre: { $item }.
stat-up = { $stat }: más { $change }, ahora { $value } de { $most }.
stat-down = { $stat }: menos { $change }, ahora { $value } de { $most }.
dice-roll = Prueba de { $stat }: sacas { $first } y { $second }, más { $bonus }, en total { $total } contra { $difficulty }. { $outcome }.
test-passed = Éxito
test-failed = Fallo
objective-done = Objetivo cumplido: { $title }.
objective-revealed = Nuevo objetivo: { $title }.
test-odds = prueba de { $stat } contra { $difficulty }, { $chance } % de éxito
you-chose = Has elegido: { $text }
card-turns = Turnos: { $count }
card-hints = Pistas usadas: { $count }
card-objectives = Objetivos cumplidos: { $count } de { $total }
card-endings = Finales descubiertos: { $count } de { $total }
place-unlocked = Novedad en el mapa: { $place }.
minigame-title = Minijuego
finish-minigame = Completar el minijuego
skip-minigame = Saltar el minijuego
lose-minigame = Responder mal
gesture-words = toca, tocar, pulsa, clic, arrastra, desliza, presiona, mantén, frota, rasca, acaricia, dedo, pantalla, botón, flechas
no-options = No queda ninguna opción. Usa o deja un objeto, o deshaz la jugada.
map-title = ¿Adónde vas?
map-back = Quedarse aquí
you-are-here = estás aquí
news = hay novedades
optional = opcional
switch-title = ¿Con quién quieres jugar?
the-end = Fin
story-by = Historia
developer = Desarrollo
engine = Motor
year = Año
untitled = Sin título

## Refusals

not-started = No hay ninguna partida empezada.
not-now = Ahora mismo no se puede.
game-over = La partida ha terminado.
not-here = Aquí no ves: { $name }.
not-held = En tu bolsa no llevas: { $name }.
one-term-only = Ese verbo solo admite una cosa.
give-what = Elige de tu bolsa lo que quieres dar.
spent = Esto ya cumplió su función: { $name }.
not-usable = Esto no hace nada por sí solo: { $name }.
not-droppable = No puedes desprenderte de esto: { $name }.
no-such-option = Ninguna opción tiene ese número.
no-skipping = Este no se puede saltar.
place-locked = Ese lugar aún no está en tu mapa.
nothing-to-close = No hay primer plano ni conversación de donde salir.
no-menu-scene = Este juego no tiene menú propio.
nothing-to-undo = No hay nada que deshacer.
endless-loop = Error del juego: sus órdenes se repiten sin fin. No ha cambiado nada.
bad-request = No se entendió la petición: { $detail }
bad-build = Un personaje necesita un nombre de 1 a 40 letras, exactamente { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } y { $perks ->
        [one] { $perks } talento
       *[other] { $perks } talentos
    }.
unknown-id = En este juego nada de ese tipo se llama «{ $id }».
unknown-language = Este juego no tiene el idioma «{ $code }». Tiene estos: { $known }.
unknown-checkpoint = Este juego no tiene el punto de control «{ $id }». Tiene estos: { $known }.

## Saves

resumed = Tu partida sigue donde la dejaste.
at-checkpoint = La partida empieza en el punto de control «{ $id }».
reloaded = Se han recargado los archivos del juego.
saved = Partida guardada como «{ $name }».
loaded = Partida «{ $name }» cargada.
quick-name = rápida
before-name = antes
undone = Jugada deshecha.
no-saves = Aún no hay partidas guardadas con nombre.
no-saving = Aquí no se guardan partidas.
no-such-save = Ninguna partida guardada se llama «{ $name }».
bad-save-name = El nombre de una partida tiene de 1 a 40 letras.
too-many-saves = Aquí puedes guardar { $most ->
        [one] { $most } partida con nombre. Sobrescríbela.
       *[other] { $most } partidas con nombre. Sobrescribe una.
    }
unreadable = ilegible
save-damaged = La partida guardada está dañada: línea { $line }, columna { $column }.
save-too-large = La partida guardada supera el límite de { $most } MiB.
save-newer = La partida guardada es de una versión más reciente de advterm o del juego.
save-too-old = La partida guardada es de una versión antigua del juego, para la que no hay migración.
save-other-game = La partida guardada es de otro juego, «{ $game }».
save-incompatible = La partida guardada necesita «{ $id }», que ya no existe en el juego.
save-rewound = El juego ha cambiado desde que guardaste, así que vuelves a justo antes de esa escena.
save-lost-things = El juego ya no tiene: { $ids }.
not-overwritten = { $cause } Se queda como está: elige otro nombre.
previous-offered = { $cause } Se conserva la versión anterior: cargar { $name }.previous
autosave-kept = { $cause } Se queda como está, con el nombre «{ $name }».
previous-loaded = En su lugar se ha cargado el autoguardado anterior. Para una partida nueva, reinicia.
other-copy = Este juego está abierto en otro advterm, así que aquí el autoguardado va aparte.
settings-damaged = Tu archivo de ajustes está dañado o es más reciente. Se queda como está, y se usan los ajustes habituales.
save-failed = No se pudo guardar: { $cause }.
load-failed = No se pudo leer la partida: { $cause }.
autosave-failed = Falló el autoguardado: { $cause }. Puedes seguir jugando, pero tu progreso no se guarda.
not-set-aside = No se pudo apartar tu partida: { $cause }. Por eso no se sustituye.
no-folder = No se pudo leer la carpeta de partidas: { $cause }.
transcript-failed = No se pudo escribir la transcripción: { $cause }. Está desactivada.
delete-save = Borrar una partida
delete-which = Escribe un número para borrar una de estas partidas:
confirm-delete = ¿Borrar para siempre la partida «{ $name }»?
delete-question = ¿Borrar para siempre la partida «{ $name }»? Escribe sí o no.
deleted = Partida «{ $name }» borrada.
delete-failed = No se pudo borrar: { $cause }.
save-in-use = Ese guardado automático está en uso.
disk-full = el disco está lleno
disk-read-only = la carpeta es de solo lectura
disk-not-found = no existe ese archivo o carpeta
disk-is-folder = es una carpeta, no un archivo
goodbye = Hasta pronto.
goodbye-saved = Tu partida está guardada. Hasta pronto.

## Line mode

plain-greeting = Escribe lo que quieras hacer. Para saber cómo, escribe ayuda.
plain-help =
    Escribe un verbo y una cosa, por ejemplo: mirar la puerta. Con algo de tu bolsa: usar la llave con la puerta, o dar la llave a alguien.
    Basta con parte del nombre, o con su número. Un nombre solo hace lo más obvio: mirar, hablar o pasar.
    A tu alrededor: mirar, salidas, dónde, ir y una salida, mapa, explorar, volver, esperar.
    Sobre ti: inventario, dejar, ficha, objetivos, puntuación, pista, solución, cambiar, verbos.
    La partida: otra vez, ups, repetir, deshacer, guardar, cargar, partidas, reiniciar, idioma, transcripción, ajustes, pantalla, créditos, terminar.
    Para saber más de una palabra, escribe ayuda y esa palabra, por ejemplo: ayuda luego.
book-help =
    Escribe el número de una opción. Para releer el pasaje, escribe mirar.
    Tu bolsa: inventario, y luego examinar, usar o dejar y un objeto.
    La partida: ficha, solución, repetir, deshacer, guardar, cargar, partidas, reiniciar, idioma, transcripción, ajustes, pantalla, créditos, terminar.
plain-ending = Fin. Puedes escribir créditos, deshacer, reiniciar o terminar.
chapter-end = El capítulo termina aquí. Para seguir jugando, escribe { $word }.
people-here = Contigo: { $names }.
you-see = Ves: { $names }.
on-the-floor = En el suelo: { $names }.
exits-are = Salidas: { $names }.
no-exits = No hay ninguna salida a la vista.
on-the-map = Destinos en el mapa: { $names }.
appeared = Ahora también ves: { $names }.
vanished = Ya no ves: { $names }.
close-up-tip = Es un primer plano. Para dejarlo, escribe volver.
explore-tip = Aquí hay rincones sin nombre: escribe explorar.
unmarked-spot = Un rincón que queda { $place }
nothing-to-explore = Aquí no hay rincones sin nombre.
you-carry = Llevas: { $names }.
verbs-are = Los verbos, con sus teclas: { $names }.
is-placed = { $name }: { $place }.
near = cerca
some-way = a unos pasos
far = lejos
on-your-left = a tu izquierda
on-your-right = a tu derecha
at-the-front = hacia delante
at-the-back = hacia el fondo
somewhere = por aquí
talking-to = Hablas con { $name }:
asked = ya preguntado
same-topics = Los mismos temas. Escribe otro número, { $leave } para irte, o mirar para releerlos.
menu-tip = Escribe un número.
pick-a-number = Primero escribe un número del 1 al { $last }. Para releer las opciones, escribe mirar.
press-enter-to = Pulsa Intro: { $action }.
which-one = ¿A cuál te refieres?
unknown-verb = No conozco la palabra «{ $word }».
unknown-thing = Aquí nada se llama «{ $word }».
did-you-mean = ¿Querías decir: { $guess }?
try-verbs = Escribe verbos, o ayuda.
try-look = Escribe mirar, o inventario.
line-too-long = Esa línea supera el límite de { $most } bytes.
time-passes = Pasa el tiempo.
you-walk-there = Te acercas.
done = No pasa nada más.
talk-over = La conversación ha terminado.
name-one-thing = Nombra las cosas de una en una.
no-such-setting = Ese ajuste no existe. Escribe ajustes.
already-there = Ya estás ahí.
no-map = Tu mapa está vacío. Escribe salidas.
nobody-else = No hay más personajes con los que jugar.
no-objectives = Este juego no tiene lista de objetivos.
to-do = Pendiente: { $title }.
step-to-do = Por el camino: { $title }.
no-sheet = Personaje: { $name }. Lugar: { $room }.
nothing-to-repeat = No hay ninguna acción que repetir.
restart-question = ¿Empezar desde el principio? Escribe sí o no.
carrying-on = La partida sigue.
saves-question = Escribe un número para cargar una de estas partidas:
language-set = Idioma: { $language }.
transcript-on = La transcripción se guarda en { $path }.
transcript-off = La transcripción está desactivada.
no-files = Este servidor no escribe archivos para quien juega.
no-screen = La pantalla completa necesita una terminal.
verbose-setting = Descripción completa en cada visita: { $value }. Escribe detallado o breve.
lists-setting = Lista de lo que hay al llegar a un lugar: { $value }. Escribe listas sí o listas no.
clock-setting = El tiempo pasa en cada turno, no solo al esperar: { $value }. Escribe tiempo sí o tiempo no.
wrap-setting = Ajuste de línea: { $value }. Escribe ancho y un número, ancho sí o ancho no.
line-mode-setting = Empezar siempre en modo texto: { $value }. Escribe modo texto sí o modo texto no.
creation-intro = El personaje estándar tiene { $traits }. Pulsa Intro para empezar, o escribe crear para hacer el tuyo.
ask-name = ¿Cómo te llamas? Intro mantiene: { $name }.
ask-points = Reparte { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } entre Fuerza, Destreza e Inteligencia: escribe tres números. Intro mantiene { $standard }.
ask-perks = Elige { $picks } de estos talentos, por su número. Intro empieza por el primero.
reading = ({ $order })
go-to = Ir hacia: { $place }
confirm-order = ¿Quieres decir: { $order }? Escribe sí o no.
ask-for-thing = { $order }: ¿qué, o quién?
which-item = ¿Con qué objeto de tu bolsa?
quit-question = ¿Salir del juego? Escribe sí o no. Para salir de este lugar, escribe salidas.
left-undone = Sin hacer: { $words }
no-antecedent = No sé a qué se refiere «{ $word }». Escribe el nombre.
not-understood = No he entendido esta parte: «{ $words }».
sentence-too-long = Una frase puede tener { $most } palabras como máximo.
no-such-verb = Este juego no tiene un verbo para eso. Escribe verbos.
book-verbs = En un librojuego, un objeto se puede examinar, usar o dejar.
nothing-for-all = Aquí no hay nada con lo que hacer eso.
no-topic = Ningún tema encaja con «{ $words }».
no-such-way = No conoces ninguna salida en esa dirección.
no-way-back = No conoces ninguna salida que lleve de vuelta.
not-talking = No estás hablando con nadie.
nothing-to-correct = No hay ninguna palabra que corregir.
undone-order = Jugada deshecha: { $order }
no-score = Este juego no lleva puntuación.
same-topics-short = Los mismos temas; { $leave } para irte.
pick-a-number-short = Primero un número, del 1 al { $last }.
close-up-short = Primer plano.
explore-short = Rincones sin nombre.
numbers-setting = Un número tras cada nombre: { $value }. Escribe números sí o números no.
hero-name-setting = El nombre de tu personaje antes de sus frases: { $value }. Escribe nombre del héroe sí o nombre del héroe no.
lacks-touch = El tacto no te dice más que la vista. Si quieres que algo suene, úsalo.
lacks-smell = Tu nariz no tiene nada que declarar.
lacks-listen = Aguzas el oído, pero no descubres nada nuevo.
lacks-taste = Aquí no sirve de nada probar sabores. Para probar un objeto, úsalo.
lacks-jump = Aquí no sirve de nada saltar.
lacks-throw = No hace falta lanzar nada. Mejor usa una cosa con otra.
lacks-buy = Aquí no se compra. Habla con la gente, o dale algo.
lacks-kiss = Bonito detalle, pero no cambia nada.
lacks-attack = Aquí no sirve de nada la fuerza.
lacks-idle = Eso no cambia nada.

## Help on one word

help-verb = { $verb }: es un verbo del juego. Escríbelo, y después una cosa. Puedes decir: { $words }.
help-two-terms = También une algo de tu bolsa con otra cosa: { $example }.
help-stand-in = En este juego, «{ $word }» se entiende como: { $verbs }.
no-help-on = No hay ayuda sobre «{ $words }».
help-thing = { $name }: es algo a tu alcance. Escribe un verbo, y después su nombre.
help-sentences = Encadena órdenes con luego, o con un punto. Une cosas con y, o escribe todo, o todo menos algo. Para lo último que nombraste basta un pronombre: míralo.
help-go = ir, más una salida, una sala, un lugar del mapa o una dirección, te lleva allí.
help-approach = acercarse, más una cosa, te lleva hasta ella sin hacer nada más.
help-drop = dejar, más un objeto, lo pone en el suelo. En un librojuego lo pierdes para siempre.
help-look = mirar describe de nuevo el lugar o el pasaje. Añade una cosa para mirarla.
help-inventory = inventario, o i, dice lo que llevas.
help-exits = salidas dice por dónde puedes irte.
help-verbs = verbos enumera los verbos de este juego.
help-where = dónde, más una cosa, dice a qué distancia está y hacia qué lado. Sin más, lo sitúa todo.
help-map = mapa enumera los lugares a los que puedes viajar. Añade un lugar para ir allí.
help-hint = pista te da una pista. Vuelve a pedirla para recibir otra.
help-solution = solución dice el siguiente paso hacia un final, o que ya no se puede llegar a ninguno.
help-objectives = objetivos dice lo que has hecho y lo que sabes que falta.
help-score = puntuación cuenta los objetivos cumplidos.
help-stats = ficha lee la ficha de tu personaje.
help-switch = cambiar, más un nombre, te hace jugar con otro personaje.
help-wait = esperar, o z, deja pasar el tiempo hasta que ocurra algo.
help-repeat = repetir vuelve a decir la última respuesta, sin gastar turno.
help-again = otra vez, o g, vuelve a hacer tu última acción.
help-oops = ups, más una palabra, la pone en lugar de la que no se entendió.
help-undo = deshacer retrocede un turno. Añade un número para retroceder más.
help-save = guardar, más un nombre, conserva este momento. La partida también se guarda sola en cada turno.
help-load = cargar, más un nombre, vuelve a esa partida guardada. partidas las enumera. borrar, más un nombre, elimina una.
help-restart = reiniciar empieza una partida nueva, tras preguntarte.
help-language = idioma enumera los idiomas del juego. Añade uno para cambiar a él.
help-transcript = transcripción copia el texto del juego a un archivo, al que puedes dar nombre. transcripción no la detiene.
help-settings = ajustes lee cada ajuste, y cómo cambiarlo.
help-credits = créditos dice quién hizo este juego.
help-quit = terminar cierra el juego.
help-explore = explorar enumera los rincones sin nombre, para que puedas ir a ellos.
help-back = volver deja una conversación o un primer plano, o regresa al lugar anterior.
help-bye = adiós deja una conversación.
help-menu = menú abre el menú del juego, si lo tiene.
help-create = crear hace un personaje a tu gusto, cuando el juego empieza así.
help-screen = pantalla pasa a la pantalla completa, que se dibuja en vez de narrarse.

## The full screen

walk-to = Ir hacia
in-hand-tip = elige con qué, o Intro para usar sin más
too-small = La ventana es demasiado pequeña: hacen falta { $columns } columnas por { $rows } filas. Agrándala, o pulsa Intro para el modo texto.
exits = Salidas
quick-walks = Trayectos rápidos
item-number-tip = escribe el número de un objeto de tu bolsa
type-to-find = escribe un nombre para buscarlo
key-does-nothing = Esa tecla no hace nada aquí. Pulsa ? para ver las teclas.
paste-ignored = El texto pegado no cuenta como teclas.
line-first = Pulsa antes Espacio, para pasar esta frase.
spend-points-first = Quedan puntos por repartir.
key-items = Tener un objeto en la mano
key-items-name = coma y su número
no-such-number = Aquí nada tiene el número { $number }.
finding = Buscar: { $text }_
more-targets = Y { $count } más: / lo muestra todo.
more-text = Espacio: más
menu = Menú
resume = Continuar
new-game = Nueva partida
play-again = Jugar otra vez
keep-playing = Seguir jugando
restart = Reiniciar
confirm-restart = ¿Empezar desde el principio?
credits = Créditos
help = Ayuda
hint = Pista
solution = Solución
map = Mapa
objectives = Objetivos
switch-player = Cambiar de personaje
menu-scene = Menú del juego
scrollback = La historia hasta ahora
look-around = Mirar alrededor
explore-spot = Explorar un rincón
undo = Deshacer
save = Guardar
save-as = Nombre: { $name }_
save-tip = Escribe un nombre y pulsa Intro. O elige una partida que sustituir.
load = Cargar
quick-save = Guardado rápido
quick-load = Carga rápida
quit = Salir
settings = Ajustes
language = Idioma
text-speed = Velocidad del texto
speed-manual = esperar una tecla
speed-slow = lenta
speed-normal = normal
speed-fast = rápida
speed-instant = todo de golpe
verb-keys = Teclas de los verbos
motion = Animaciones
mouse = Ratón
pictures = Imágenes
ascii-only = Solo signos ASCII
colors = Colores
colors-auto = automáticos
colors-none = ninguno
colors-16 = 16
colors-256 = 256
colors-full = todos
window-width = el ancho de la ventana
line-mode = Modo texto (lectores de pantalla)
line-mode-key = Con un lector de pantalla, pulsa Ctrl-T para el modo texto.
line-mode-kept = El modo texto sigue activo hasta que escribas pantalla.
character-creation = Tu personaje
character-name = Nombre
points-left = Puntos por repartir
begin = Empezar
begin-tip = Intro empieza con este personaje. Baja para cambiarlo.
name-tip = Escribe un nombre.
stat-tip = Cambia con izquierda y derecha.
strength-use = Cada punto da un hueco más en tu bolsa y se suma a los dados.
stat-use = Se suma a los dados en las pruebas.

## Keys

screen-help = Elige un verbo y una cosa, en cualquier orden, y pulsa Intro. Sin verbo, Intro hace lo que dice la línea marcada con >. La partida se guarda sola.
page-help = Elige una opción por su número, o con las flechas e Intro. La partida se guarda sola.
key-verbs = Elegir o soltar un verbo
key-verbs-name = su letra subrayada
key-numbers = Elegir una cosa
key-numbers-name = su número
key-arrows = Caminar
key-arrows-name = flechas
key-click = Ir allí, o elegir
key-click-name = clic
key-double-click = Hacer lo más obvio
key-double-click-name = doble clic
key-right-click-name = clic derecho
key-next = Cosa siguiente, luego la bolsa
key-previous = Cosa anterior
key-confirm = Actuar, o elegir
key-advance = Frase siguiente, o llegar ya
key-cancel = Volver, saltar, o el menú
key-verb-menu = Verbos para esta cosa
key-look-menu = Todo lo que se ve
key-redraw = Redibujar la pantalla
key-suspend = Suspender
enter-key = Intro
space-key = Espacio
esc-key = Esc
back-tab-key = Mayús-Tab
backspace-key = Retroceso
page-up-key = RePág
tab-key = Tab
ctrl-key = Ctrl-{ $letter }
to-pick = señalar
to-act = actuar
to-choose = elegir
to-verbs = verbos
to-look = mirar
to-bag = bolsa
to-hint = pista
to-map = mapa
to-switch = cambiar
to-undo = deshacer
to-menu = menú
to-help = ayuda
to-go-back = volver
to-go-on = seguir
to-skip = saltar
to-leave = salir
to-close = cerrar

## Over SSH

line-mode-offer = Con un lector de pantalla, usa el modo texto: conéctate con el usuario plain, como en ssh plain@servidor.
guest = Estás de visita: al salir no se guarda nada. Conéctate con una clave SSH para conservar tus partidas.
key-unusable = Tu clave SSH no se pudo usar aquí: al salir no se guarda nada. Sirven las claves Ed25519, ECDSA y RSA.
no-room-for-player = Este servidor no tiene sitio para más partidas: al salir no se guarda nada.
pick-a-game = Escribe el número de un juego y pulsa Intro:
choose-a-game = Elige un juego
chooser-tip = Flechas o número para elegir, Intro para jugar, Esc para salir.
no-such-game = Ningún juego tiene ese número o ese nombre.
does-not-load = Este juego no se carga. La orden advterm check explica por qué.
left-off = Donde lo dejaste: { $place }.
only-games = Este servidor no ejecuta órdenes. Sus juegos: { $games }.
server-full = El servidor está lleno: su límite es de { $most } { $most ->
        [one] conexión
       *[other] conexiones
    }. Inténtalo más tarde.
address-full = Tu dirección ha llegado al límite de { $most } { $most ->
        [one] conexión
       *[other] conexiones
    }. Cierra una y vuelve a intentarlo.
idle-too-long = Ninguna tecla en { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }: es el límite de este servidor.
too-much-input = Había más de { $most } bytes de entrada en espera: es el límite de este servidor.
too-slow = Tu conexión se ha retrasado más de { $most } bytes: es el límite de este servidor.
window-clamped = Este servidor dibuja como máximo { $columns } columnas por { $rows } filas.
taken-over = Te has conectado desde otro sitio, y la partida sigue allí.
server-stopping = El servidor se está deteniendo.
internal-fault = advterm ha tenido un error interno. Vuelve a conectarte para seguir desde el último autoguardado.
