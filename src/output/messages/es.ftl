### Spanish, as spoken in Spain.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = La partida anterior cuenta como perdida.
abandoned-unplayed = La partida anterior no cuenta.
dealt-daily = Palabra del día, { $day }.
dealt-progress = Palabra { $number } de { $total }.
dealt-length = { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}
dealt-word = He pensado una palabra de { dealt-length }.
dealt-phrase = He pensado una expresión de { dealt-length }.
dealt-word-evil = He pensado una palabra de { dealt-length }… pero puede que la cambie.
dealt-phrase-evil = He pensado una expresión de { dealt-length }… pero puede que la cambie.
dealt-words = Letras de cada palabra: { $lengths }.
dealt-english = La palabra está en inglés. Para jugar en español, añade --language es
dealt-all = Para palabras básicas con su traducción, añade --list english
resumed = ¡Hola de nuevo! Escribe una letra, o help si necesitas ayuda.
daily-waits = Podrás jugar la palabra de hoy cuando acabes esta partida.
daily-waits-for-day = Podrás jugar la palabra de hoy cuando acabes la del { $day }.
daily-waits-for-streak = { daily-waits-for-day } Si la aciertas, mantienes tu racha.
daily-over = Ya has jugado la palabra de hoy. Comparte el resultado con `{ $hangman } share`.
daily-other-list = Tu palabra de hoy es de otra lista.

## What the host says of a move

repeat = Ya has probado { $guess }, así que no pierdes nada.
hit-word = ¡Sí, eso es!
hit-letter = { $count ->
    [1] ¡Sí! La { $letter } sale una vez.
   *[other] ¡Sí! La { $letter } sale { $count } veces.
}
hit-places = { $count ->
    [1] Está en la posición { $places }.
   *[other] Está en las posiciones { $places }.
}
miss-letter = Vaya, no hay ninguna { $letter }.
miss-word = Vaya, no es { $word }.
gave-up = Te has rendido. ¡Más suerte la próxima vez!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Prueba la { $letter }: queda { $count } palabra posible.
   *[other] Prueba la { $letter }: quedan { $count } palabras posibles.
}
hint-unlisted = No encaja ninguna palabra de la lista. Viendo el tablero, yo probaría la { $letter }.
hint-none = No encaja ninguna palabra de la lista y ya has probado todas las letras.
dealt-elsewhere = Se ha empezado otra partida en otra terminal, así que esa jugada no cuenta.
ended-elsewhere = Esta partida se ha terminado en otra terminal.

## What a miss draws

part-head = Primero va la cabeza.
part-body = Ahora, el cuerpo.
part-right-arm = Arriba el brazo derecho.
part-left-arm = Ahí va el brazo izquierdo.
part-right-leg = Ahora, la pierna derecha.
part-left-leg = Y la pierna izquierda.
part-left-hand = Aparece la mano izquierda.
part-right-hand = Aquí está la mano derecha.
part-right-foot = Le toca al pie derecho.
part-left-foot = Por último, el pie izquierdo.
petal-falls = Se cae un pétalo.

## The board

letters = Letras disponibles:
letters-in = Letras disponibles ({ $language }):
other-letters-word = Esta palabra también lleva letras que no aparecen aquí.
other-letters-phrase = Esta expresión también lleva letras que no aparecen aquí.
clue = Pista: { $clue }
wrong = Fallos: { $guesses }
wrong-none = Fallos: ninguno
lives = Vidas: { $left } de { $lives }

## Below the board

you-won = ¡Has ganado!
you-lost = Has perdido.
was-word = La palabra era { $word }.
was-phrase = La expresión era { $word }.
was-word-in = La palabra ({ $language }) era { $word }.
was-phrase-in = La expresión ({ $language }) era { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } día seguido
   *[other] { $days } días seguidos
}
streak = Tu racha: { days-in-a-row }.
wins-in-a-row = ¡Llevas { $wins } victorias seguidas!
hint-count = { $hints ->
    [one] { $hints } pista
   *[other] { $hints } pistas
}
hints-used = Has pedido { hint-count }.
guesses-none = No has hecho ningún intento.
guesses = { $count ->
    [one] Has hecho { $count } intento: { $guesses }.
   *[other] Has hecho { $count } intentos: { $guesses }.
}
next-game = Empieza otra partida con `{ $hangman } new`.
next-daily = Mantén tu racha con `{ $hangman } { $subcommand } --daily`.
first-guess = Prueba una letra, por ejemplo con `{ $hangman } guess { $letter }`.
starts-over = Ya han salido todas las palabras de esta lista, así que volvemos a empezar.

## The plain board

reads-word = La palabra va así: { $places }.
reads-phrase = La expresión va así: { $places }.
plain-wrong = Fallos: { $guesses }.
plain-lives = { $left ->
    [one] Te queda { $left } vida de { $lives }.
   *[other] Te quedan { $left } vidas de { $lives }.
}
plain-no-letters = ninguna
symbol-blank = hueco
symbol-blanks = { $count } huecos
symbol-space = espacio
symbol-apostrophe = apóstrofo
symbol-hyphen = guion
symbol-dot = punto
symbol-ellipsis = puntos suspensivos
symbol-comma = coma
symbol-colon = dos puntos
symbol-semicolon = punto y coma
symbol-exclamation = cierre de exclamación
symbol-question = cierre de interrogación
symbol-opening-exclamation = apertura de exclamación
symbol-opening-question = apertura de interrogación
symbol-middle-dot = punto medio
symbol-quote = comillas
symbol-ampersand = signo et
symbol-slash = barra

## The rules

rules-start = Yo pienso una palabra y tú la adivinas letra a letra.
rules-blanks = En el tablero hay un hueco ({ $blank }) por cada letra escondida, y las letras disponibles son las que aún no has probado.
rules-blanks-plain = En el tablero hay un hueco por cada letra escondida, y las letras disponibles son las que aún no has probado.
rules-hit = Si aciertas una letra, aparece en todos los huecos donde va.
rules-miss = Si fallas, pierdes una vida.
rules-miss-one-part = Si fallas, pierdes una vida y dibujo una parte del muñeco en la horca.
rules-miss-several-parts = Si fallas, pierdes una vida y dibujo una o varias partes del muñeco en la horca.
rules-miss-maybe-a-part = Si fallas, pierdes una vida y puede que dibuje una parte del muñeco en la horca.
rules-miss-flower = Si fallas, pierdes una vida, y la flor va perdiendo sus pétalos.
rules-repeat = Repetir un intento no quita vidas, y da igual usar mayúsculas o minúsculas.
rules-spellings = Si te falta una tecla, puedes escribir { $spellings }.
rules-win = Si completas todos los huecos, ganas.
rules-lose = { $lives ->
    [one] Al primer fallo, pierdes.
   *[other] Si fallas { $lives } veces, pierdes.
}
rules-commands =
    hangman new              empezar una partida
    hangman guess { $letter }          probar una letra
    hangman solve PALABRA    probar la palabra entera
    hangman hint             pedir una letra como pista
    hangman show             ver el tablero
    hangman give-up          rendirse y ver la palabra
    hangman play             jugar en modo interactivo

## The prompt of `play`

title = E L   A H O R C A D O
title-gentle = ¡Adivina la palabra!
verb-give-up = me rindo
    .also = rendirse, rendirme, ríndete, abandonar
verb-help = ayuda
    .also = ayúdame, comandos
verb-hint = pista
    .also = pistas, dame una pista, consejo, sugerencia
verb-quit = salir
    .also = salgo, terminar
verb-rules = reglas
    .also = instrucciones, normas
verb-show = mostrar
    .also = muéstrame, ver tablero
verb-solve = resolver
    .also = resuelvo, resuelve, solución
moves = Escribe una letra, ? ({ verb-hint }), solve PALABRA, give-up ({ verb-give-up }) o quit ({ verb-quit }).
help =
    Escribe una letra para probarla, o la palabra entera para resolver.
    También: ? ({ verb-hint }), solve ({ verb-solve }) PALABRA, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Tu letra:
ask-secret = Palabra secreta (no se verá):
ask-clue = Pista (Intro para no dar ninguna):
ask-enter = Pulsa Intro para jugar.
ask-end-line = Esa tecla no es UTF-8. Pulsa Intro.
ask-go-on = Tienes una partida a medias. ¿La seguimos?
previous-lesson = Tienes una lista nueva, pero tu última partida es de la lista { $list }.
at-stake = Si empiezas otra partida, la palabra de hoy contará como derrota.
at-stake-day = Si empiezas otra partida, abandonarás la palabra del { $day }.
at-stake-streak = Además, perderás tu racha de { days-in-a-row }.
ask-rules = ¿Te explico las reglas?
ask-solve = ¿Quieres resolver con { $word }?
ask-give-up = ¿Quieres rendirte y ver la palabra?
ask-again = ¿Jugamos otra vez?
ask-daily = ¿Jugamos la palabra de hoy?
choice-yes = [S/n]
choice-no = [s/N]
answers-yes = s, sí
answers-no = n, no
answer-again = Responde s (sí) o n (no), por favor.
sorry = Vaya, { $cause }.
used-up = Ya han salido todas las palabras de esta lista. Si sigues, se repetirán.
practice-done = Ya no queda ninguna palabra por repasar. ¡Muy bien!
practice-waiting = { $count ->
    [one] Te queda { $count } palabra de esta lista por repasar. Usa `{ $command }`.
   *[other] Te quedan { $count } palabras de esta lista por repasar. Usa `{ $command }`.
}
summary = Has ganado { $won } de { $games } partidas.
summary-missed = Para repasar:
goodbye = Gracias por jugar. ¡Hasta pronto!
goodbye-play = Partida guardada; sigue con `{ $hangman } play`. ¡Hasta pronto!
goodbye-same = Partida guardada; sigue con el mismo comando. ¡Hasta pronto!
goodbye-resume = Partida guardada; para seguir, repite el comando con --resume. ¡Hasta pronto!

## stats, history and share

no-games = Aún no has terminado ninguna partida. Empieza una con `{ $hangman } new`.
stats-played = Partidas jugadas
stats-won = Ganadas
stats-lost = Perdidas
stats-rate = Porcentaje de victorias
stats-streak = Racha actual
stats-best-streak = Mejor racha
stats-mean = Media de fallos
stats-daily-played = Palabras del día jugadas
stats-daily-won = Palabras del día acertadas
stats-daily-streak = Racha diaria
stats-best-daily-streak = Mejor racha diaria
stats-spoken = { $label }: { $value }.
stats-percent = { $percent } %
stats-decimal = { $whole },{ $tenths }
stats-chart = Victorias por número de fallos:
stats-wins = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
} { $misses ->
    [0] sin fallos
    [one] con { $misses } fallo
   *[other] con { $misses } fallos
}.
progress = Tu progreso en { $list }: { $won } de { $total }
progress-won = Acertadas
progress-missed = Por repasar
progress-unplayed = Sin jugar
class-list = Palabras de { $list }: { $total }
class-player = Nombre
class-wrong = Fallos
class-hints = Pistas
class-date = Última partida
class-no-date = ninguna
class-missed = Las palabras que más jugadores han fallado:
class-more-missed = { $count ->
    [one] Y { $count } palabra más.
   *[other] Y { $count } palabras más.
}
class-none-missed = Nadie ha fallado ninguna palabra.
history-won = victoria
history-lost = derrota
share-headline = { $title }: { $result } ({ $terms })
share-name = El ahorcado
share-name-gentle = Adivina la palabra
share-won = { $misses ->
    [0] he ganado sin fallos
    [one] he ganado con { $misses } fallo
   *[other] he ganado con { $misses } fallos
}
share-lost = { $misses ->
    [one] he perdido con { $misses } fallo
   *[other] he perdido con { $misses } fallos
}
share-gave-up = { $misses ->
    [one] me he rendido con { $misses } fallo
   *[other] me he rendido con { $misses } fallos
}
share-lives = { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
}
share-hit = acierto
share-miss = fallo
share-try = Prueba con la misma palabra: { $command }
share-daily = Juega la palabra del día: { $command }
share-challenge = ¿Adivinas mi palabra?

## Errors

error = error:
cause-no-game = aún no hay ninguna partida en { $path }
step-no-game = Empieza una con `{ $hangman } new`.
cause-no-save = no existe la partida guardada { $path }
step-no-save = Revisa el nombre y la carpeta.
cause-nothing-to-share = aún no has terminado ninguna partida
step-nothing-to-share = Termina una, o comparte una palabra tuya con --word.
cause-no-daily-game = en el historial no hay ninguna palabra del día
step-no-daily-game = Juega la de hoy con `{ $hangman } new --daily`.
cause-nothing-missed = no hay ninguna palabra de esta lista por repasar
step-nothing-missed = Quita --missed para jugar con cualquier palabra de la lista.
cause-missed-other-lists = no hay palabras por repasar en esta lista, pero sí en otras
step-missed-other-lists = Elige una de esas listas con --list.
cause-missed-other-lengths = en esta lista no hay palabras por repasar con esa longitud
step-missed-other-lengths = Cambia --min-length o --max-length.
cause-day-won = ya has jugado la palabra del { $day } y has ganado { $misses ->
    [0] sin fallos
    [one] con { $misses } fallo
   *[other] con { $misses } fallos
}
cause-day-lost = ya has jugado la palabra del { $day } y has perdido { $misses ->
    [0] sin fallos
    [one] con { $misses } fallo
   *[other] con { $misses } fallos
}
step-day-played = Vuelve mañana o empieza otra partida con `{ $hangman } new`.
cause-daily-unfinished = tienes a medias la palabra del { $day } y, si empiezas otra partida, contará como derrota
step-daily-unfinished = Termínala o ríndete con `{ $hangman } give-up`.
cause-game-over = esta partida ya ha terminado
step-game-over = Mírala con `{ $hangman } show`, o empieza otra con `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] la palabra tiene { $expected } letra, no { $given }
   *[other] la palabra tiene { $expected } letras, no { $given }
}
cause-does-not-fit = { $word } no encaja con tus intentos anteriores
step-word-refused = No pierdes ninguna vida. Prueba una letra o una palabra que encaje.
cause-no-letter = no has escrito ninguna letra
cause-digit = un número no es una letra, y los números nunca se esconden
cause-symbol = el signo «{ $symbol }» no es una letra
step-one-letter = Prueba una letra, por ejemplo con `{ $hangman } guess { $letter }`.
cause-outside-alphabet = la letra { $letter } no es del alfabeto de esta partida
step-outside-alphabet = No pierdes ninguna vida. Revisa el idioma del teclado.
cause-several-letters = has escrito más de una letra
cause-no-letter-shown = has escrito más de una letra y aún no hay ninguna a la vista
step-solve = Si crees que esa es la palabra, usa `{ $hangman } solve { $word }`.
cause-several-lines = has pegado varias líneas, así que la jugada no cuenta
cause-unconfirmed-give-up = no sé si es un intento o si te rindes; para rendirte, escribe give-up
cause-not-utf8 = ese texto no está en UTF-8
step-not-utf8 = La jugada no cuenta. Configura tu terminal o tu script para que use UTF-8.
cause-attempt-no-letter = esa no puede ser la palabra: no tiene letras
cause-attempt-too-long = esa no puede ser la palabra: pasa de { $limit } caracteres
step-attempt = Prueba una palabra entera, por ejemplo con `{ $hangman } solve PALABRA`.

## The themes of the built-in lists

theme-animals = animales
theme-body = el cuerpo
theme-clothing = ropa
theme-computing = informática
theme-food = comida
theme-home = el hogar
theme-jobs = profesiones
theme-music = música
theme-nature = naturaleza
theme-places = lugares
theme-science = ciencia
theme-sports = deportes
theme-transport = transporte
theme-a-hard-word = una palabra difícil
theme-actions = acciones
theme-colors = colores
theme-free-time = tiempo libre
theme-greetings = saludos
theme-numbers = números
theme-people = personas
theme-qualities = cualidades
theme-school = el colegio
theme-time = el calendario
