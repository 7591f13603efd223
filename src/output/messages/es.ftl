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
dealt-word = Pienso en una palabra de { dealt-length }.
dealt-phrase = Pienso en una frase de { dealt-length }.
dealt-word-evil = Pienso en una palabra de { dealt-length }… pero puede que la cambie.
dealt-phrase-evil = Pienso en una frase de { dealt-length }… pero puede que la cambie.
dealt-english = La palabra está en inglés. Para jugar en español, añade --language es
dealt-all = Para palabras básicas con su traducción, añade --list english
resumed = ¡Hola de nuevo! Escribe una letra, o help si necesitas ayuda.
daily-waits = La palabra de hoy te espera cuando acabes esta partida.
daily-waits-for-day = La palabra de hoy te espera cuando acabes la del { $day }.
daily-waits-for-streak = { daily-waits-for-day } Si la ganas, mantienes tu racha.
daily-over = Ya has jugado la palabra de hoy. Compártela con `{ $hangman } share`.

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
gave-up = Te has rendido. ¡La próxima irá mejor!

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Prueba la { $letter }: aún encaja { $count } palabra.
   *[other] Prueba la { $letter }: aún encajan { $count } palabras.
}
hint-unlisted = No encaja ninguna palabra de la lista. Prueba la { $letter }, que parece probable.
hint-none = No encaja ninguna palabra de la lista y ya has probado todas las letras.
dealt-elsewhere = Otra terminal ha sacado una palabra nueva, así que esa jugada no cuenta.
ended-elsewhere = Esta partida se ha terminado en otra terminal.

## What a miss draws

part-head = Primero va la cabeza.
part-body = Ahora, el cuerpo.
part-right-arm = Arriba el brazo derecho.
part-left-arm = Ahí va el brazo izquierdo.
part-right-leg = Baja la pierna derecha.
part-left-leg = Y la pierna izquierda.
part-left-hand = Aparece la mano izquierda.
part-right-hand = Aquí está la mano derecha.
part-right-foot = Le toca al pie derecho.
part-left-foot = Por último, el pie izquierdo.
petal-falls = Se cae un pétalo.

## The board

letters = Letras disponibles:
letters-in = Letras disponibles ({ $language }):
other-letters-word = Esta palabra también lleva letras que no están en la lista.
other-letters-phrase = Esta frase también lleva letras que no están en la lista.
clue = Pista: { $clue }
wrong = Fallos: { $guesses }
wrong-none = Fallos: ninguno
lives = Vidas: { $left } de { $lives }

## Below the board

you-won = ¡Has ganado!
you-lost = Has perdido.
was-word = La palabra era { $word }.
was-phrase = La frase era { $word }.
was-word-in = La palabra ({ $language }) era { $word }.
was-phrase-in = La frase ({ $language }) era { $word }.
definition = { $word }: { $meaning }
days-in-a-row = { $days ->
    [one] { $days } día seguido
   *[other] { $days } días seguidos
}
streak = Tu racha: { days-in-a-row }.
wins-in-a-row = ¡Llevas { $wins } victorias seguidas!
hint-count = { $hints ->
    [one] { $hints } consejo
   *[other] { $hints } consejos
}
hints-used = Has pedido { hint-count }.
guesses-none = No has hecho ningún intento.
guesses = { $count ->
    [one] Has hecho { $count } intento: { $guesses }.
   *[other] Has hecho { $count } intentos: { $guesses }.
}
next-game = Empieza otra partida con `{ $hangman } new`.
first-guess = Prueba una letra, por ejemplo con `{ $hangman } guess { $letter }`.
starts-over = Ya han salido todas las palabras de esta lista, así que vuelve a empezar.

## The plain board

reads-word = La palabra va así: { $places }.
reads-phrase = La frase va así: { $places }.
plain-wrong = Fallos: { $guesses }.
plain-lives = Vidas que te quedan: { $left } de { $lives }.
plain-no-letters = ninguna
symbol-blank = hueco
symbol-space = espacio
symbol-apostrophe = apóstrofo
symbol-hyphen = guion
symbol-dot = punto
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

## The rules

rules-start = Yo pienso una palabra y tú la adivinas letra a letra.
rules-blanks = En el tablero hay un hueco ({ $blank }) por cada letra escondida, y las letras disponibles son las que aún no has probado.
rules-blanks-plain = En el tablero hay un hueco por cada letra escondida, y las letras disponibles son las que aún no has probado.
rules-hit = Si aciertas, la letra aparece en todos sus sitios.
rules-miss = Si fallas, pierdes una vida.
rules-miss-one-part = Si fallas, pierdes una vida y dibujo una parte del muñeco en la horca.
rules-miss-several-parts = Si fallas, pierdes una vida y dibujo una o varias partes del muñeco en la horca.
rules-miss-maybe-a-part = Si fallas, pierdes una vida y puede que dibuje una parte del muñeco en la horca.
rules-miss-flower = Si fallas, pierdes una vida, y la flor va perdiendo sus pétalos.
rules-repeat = Repetir no cuesta nada, y da igual mayúscula o minúscula.
rules-win = Si llenas todos los huecos, ganas.
rules-lose = { $lives ->
    [one] Con { $lives } fallo, pierdes.
   *[other] Con { $lives } fallos, pierdes.
}
rules-commands =
    hangman new              empezar una partida
    hangman guess { $letter }          probar una letra
    hangman solve PALABRA    probar la palabra entera
    hangman hint             pedir una buena letra
    hangman show             ver el tablero
    hangman give-up          rendirse y ver la palabra
    hangman play             jugar en modo interactivo

## The prompt of `play`

title = E L   A H O R C A D O
title-gentle = ¡Adivina la palabra!
verb-give-up = me rindo
    .also = rendirse, rendirme
verb-help = ayuda
verb-hint = consejo
    .also = pista
verb-quit = salir
verb-rules = reglas
verb-show = mostrar
verb-solve = resolver
moves = Escribe una letra, ? ({ verb-hint }), solve PALABRA, give-up ({ verb-give-up }), quit ({ verb-quit }).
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
previous-lesson = Tienes una lista nueva, pero tu última partida es de { $list }.
at-stake = Con otra partida, la palabra de hoy contaría como perdida.
at-stake-day = Con otra partida abandonarías la palabra del { $day }.
at-stake-streak = Se acabaría tu racha: { days-in-a-row }.
ask-rules = ¿Te explico las reglas?
ask-solve = ¿Quieres resolver con { $word }?
ask-give-up = ¿Te rindes y ves la palabra?
ask-again = ¿Jugamos otra vez?
ask-daily = ¿Jugamos la palabra de hoy?
choice-yes = [S/n]
choice-no = [s/N]
answers-yes = s, sí
answers-no = n, no
answer-again = Responde s (sí) o n (no), por favor.
sorry = Vaya, { $cause }.
used-up = Has terminado la lista; con otra partida vuelve a empezar.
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
goodbye-resume = Partida guardada; sigue con el mismo comando y --resume. ¡Hasta pronto!

## stats, history and share

no-games = Aún no has terminado ninguna partida. Empieza una con `{ $hangman } new`.
stats-played = Jugadas
stats-won = Ganadas
stats-lost = Perdidas
stats-rate = Victorias
stats-streak = Racha actual
stats-best-streak = Mejor racha
stats-mean = Media de fallos
stats-daily-played = Palabras del día jugadas
stats-daily-won = Palabras del día ganadas
stats-daily-streak = Racha de días
stats-best-daily-streak = Mejor racha de días
stats-spoken = { $label }: { $value }.
stats-percent = { $percent } %
stats-decimal = { $whole },{ $tenths }
stats-chart = Victorias según los fallos:
stats-wins = Fallos: { $misses }; victorias: { $wins }.
progress = Tu progreso en { $list }: { $won } de { $total }
progress-won = Acertadas
progress-missed = Por repasar
progress-unplayed = Sin jugar
history-won = ganada
history-lost = perdida
share-headline = { $title }: { $result } ({ $terms })
share-name = El ahorcado
share-name-gentle = Adivina la palabra
share-won = { $misses ->
    [one] he ganado con { $misses } fallo
   *[other] he ganado con { $misses } fallos
}
share-lost = { $misses ->
    [one] he perdido con { $misses } fallo
   *[other] he perdido con { $misses } fallos
}
share-lives = { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
}
share-hit = acierto
share-miss = fallo
share-try = Prueba con la misma palabra: { $command }
share-challenge = ¿Adivinas mi palabra?

## Errors

error = error
cause-no-game = aún no hay ninguna partida en { $path }
step-no-game = Empieza una con `{ $hangman } new`.
cause-no-save = no existe la partida guardada { $path }
step-no-save = Revisa el nombre y la carpeta.
cause-nothing-to-share = aún no has terminado ninguna partida
step-nothing-to-share = Termina una, o comparte una palabra tuya con --word.
cause-no-daily-game = en el historial no hay ninguna palabra del día
step-no-daily-game = Juega la de hoy con `{ $hangman } new --daily`.
cause-nothing-missed = no hay ninguna palabra de esta lista por repasar
step-nothing-missed = Quita --missed para jugar con cualquiera.
cause-missed-other-lists = no hay ninguna palabra de esta lista por repasar, pero sí de otras
step-missed-other-lists = Elige la lista con --list.
cause-missed-other-lengths = ninguna palabra por repasar tiene la longitud que pides
step-missed-other-lengths = Cambia --min-length o --max-length.
cause-day-won = ya has jugado la palabra del { $day }: ganaste (fallos: { $misses })
cause-day-lost = ya has jugado la palabra del { $day }: perdiste (fallos: { $misses })
step-day-played = Vuelve mañana, o juega otra con `{ $hangman } new`.
cause-daily-unfinished = la palabra del { $day } está a medias, y con otra partida contaría como perdida
step-daily-unfinished = Termínala o ríndete con `{ $hangman } give-up`.
cause-game-over = esta partida ya ha terminado
step-game-over = Mírala con `{ $hangman } show`, o empieza otra con `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] la palabra tiene { $expected } letra, no { $given }
   *[other] la palabra tiene { $expected } letras, no { $given }
}
cause-does-not-fit = { $word } no encaja en el tablero
step-word-refused = No pierdes ninguna vida. Prueba una letra o una palabra que encaje.
cause-no-letter = no has escrito ninguna letra
cause-digit = un número no es una letra, y los números nunca se esconden
cause-symbol = el signo «{ $symbol }» no es una letra
step-one-letter = Prueba una letra, por ejemplo con `{ $hangman } guess { $letter }`.
cause-outside-alphabet = { $letter } no es una letra de esta partida
step-outside-alphabet = No pierdes ninguna vida. Revisa el idioma del teclado.
cause-several-letters = eso es más de una letra
step-solve = Para probarla como palabra entera, usa `{ $hangman } solve { $word }`.
cause-several-lines = son varias líneas, así que no se ha jugado ninguna
cause-unconfirmed-give-up = eso podría ser un intento; para rendirte, envía give-up
cause-not-utf8 = ese texto no es UTF-8
step-not-utf8 = No se ha jugado nada. Configura tu terminal o tu script en UTF-8.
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
