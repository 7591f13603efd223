### French, as spoken in France. The space before : ; ! and ? is a no-break one.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = La partie d'avant est perdue.
abandoned-unplayed = La partie d'avant ne compte pas.
dealt-daily = Mot du jour, { $day }.
dealt-progress = Mot { $number } sur { $total }.
dealt-length = { $count ->
    [one] { $count } lettre
   *[other] { $count } lettres
}
dealt-word = Je pense à un mot de { dealt-length }.
dealt-phrase = Je pense à une expression de { dealt-length }.
dealt-word-evil = Je pense à un mot de { dealt-length }… mais je peux en changer.
dealt-phrase-evil = Je pense à une expression de { dealt-length }… mais je peux en changer.
dealt-english = Le mot est en anglais. Pour jouer en français, ajoute --language fr
dealt-all = Pour des mots courants avec leur traduction, ajoute --list english
resumed = Te revoilà ! Tape une lettre, ou help pour de l'aide.
daily-waits = Le mot du jour t'attend à la fin de cette partie.
daily-waits-for-day = Le mot du jour t'attend dès que tu as fini celui du { $day }.
daily-waits-for-streak = { daily-waits-for-day } Si tu le trouves, ta série continue.
daily-over = Tu as déjà joué le mot du jour. Partage-le avec `{ $hangman } share`.

## What the host says of a move

repeat = Tu as déjà essayé { $guess }, donc tu ne perds rien.
hit-word = Oui, c'est ça !
hit-letter = { $count ->
    [1] Oui ! Il y a un { $letter }.
   *[other] Oui ! Il y a { $count } fois la lettre { $letter }.
}
hit-places = { $count ->
    [1] Il est en position { $places }.
   *[other] Elle est aux positions { $places }.
}
miss-letter = Dommage, pas de { $letter }.
miss-word = Dommage, ce n'est pas { $word }.
gave-up = Tu as donné ta langue au chat. Ça ira mieux la prochaine fois !

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Essaie la lettre { $letter } : il reste { $count } mot possible.
   *[other] Essaie la lettre { $letter } : il reste { $count } mots possibles.
}
hint-unlisted = Aucun mot de la liste ne convient. Essaie { $letter }, qui semble probable.
hint-none = Aucun mot de la liste ne convient, et tu as essayé toutes les lettres.
dealt-elsewhere = Un autre terminal a tiré un nouveau mot, donc ce coup ne compte pas.
ended-elsewhere = Cette partie s'est terminée dans un autre terminal.

## What a miss draws

part-head = D'abord, la tête.
part-body = Maintenant, le corps.
part-right-arm = Le bras droit se lève.
part-left-arm = Voilà le bras gauche.
part-right-leg = Puis la jambe droite.
part-left-leg = Et la jambe gauche.
part-left-hand = La main gauche apparaît.
part-right-hand = Voici la main droite.
part-right-foot = Au tour du pied droit.
part-left-foot = Enfin, le pied gauche.
petal-falls = Un pétale tombe.

## The board

letters = Lettres disponibles :
letters-in = Lettres disponibles ({ $language }) :
other-letters-word = Ce mot contient aussi des lettres qui ne sont pas proposées.
other-letters-phrase = Cette expression contient aussi des lettres qui ne sont pas proposées.
clue = Indice : { $clue }
wrong = Erreurs : { $guesses }
wrong-none = Erreurs : aucune
lives = Vies : { $left } sur { $lives }

## Below the board

you-won = Tu as gagné !
you-lost = Tu as perdu.
was-word = Le mot était { $word }.
was-phrase = L'expression était { $word }.
was-word-in = Le mot ({ $language }) était { $word }.
was-phrase-in = L'expression ({ $language }) était { $word }.
definition = { $word } : { $meaning }
days-in-a-row = { $days ->
    [one] { $days } jour d'affilée
   *[other] { $days } jours d'affilée
}
streak = Ta série : { days-in-a-row }.
wins-in-a-row = Cela fait { $wins } victoires de suite !
hint-count = { $hints ->
    [one] { $hints } astuce
   *[other] { $hints } astuces
}
hints-used = Tu as demandé { hint-count }.
guesses-none = Tu n'as fait aucun essai.
guesses = { $count ->
    [one] Tu as fait { $count } essai : { $guesses }.
   *[other] Tu as fait { $count } essais : { $guesses }.
}
next-game = Commence une autre partie avec `{ $hangman } new`.
first-guess = Propose une lettre, par exemple avec `{ $hangman } guess { $letter }`.
starts-over = Tous les mots de cette liste sont sortis, alors elle recommence.

## The plain board

reads-word = Voici le mot : { $places }.
reads-phrase = Voici l'expression : { $places }.
plain-wrong = Erreurs : { $guesses }.
plain-lives = Vies qu'il te reste : { $left } sur { $lives }.
plain-no-letters = aucune
symbol-blank = case vide
symbol-space = espace
symbol-apostrophe = apostrophe
symbol-hyphen = trait d'union
symbol-dot = point
symbol-comma = virgule
symbol-colon = deux-points
symbol-semicolon = point-virgule
symbol-exclamation = point d'exclamation
symbol-question = point d'interrogation
symbol-opening-exclamation = point d'exclamation inversé
symbol-opening-question = point d'interrogation inversé
symbol-middle-dot = point médian
symbol-quote = guillemet
symbol-ampersand = esperluette

## The rules

rules-start = Je pense à un mot, et tu le devines lettre par lettre.
rules-blanks = Il y a une case vide ({ $blank }) pour chaque lettre cachée, et les lettres disponibles sont celles que tu n'as pas encore essayées.
rules-blanks-plain = Il y a une case vide pour chaque lettre cachée, et les lettres disponibles sont celles que tu n'as pas encore essayées.
rules-hit = Une bonne lettre apparaît partout où elle se trouve.
rules-miss = Une erreur te coûte une vie.
rules-miss-one-part = Une erreur te coûte une vie, et je dessine un morceau du bonhomme sur la potence.
rules-miss-several-parts = Une erreur te coûte une vie, et je dessine un ou plusieurs morceaux du bonhomme sur la potence.
rules-miss-maybe-a-part = Une erreur te coûte une vie, et je dessine parfois un morceau du bonhomme sur la potence.
rules-miss-flower = Une erreur te coûte une vie, et la fleur perd peu à peu ses pétales.
rules-repeat = Répéter une lettre ne coûte rien, et les majuscules ne changent rien.
rules-win = Remplis toutes les cases et tu gagnes.
rules-lose = { $lives ->
    [one] À { $lives } erreur, tu perds.
   *[other] À { $lives } erreurs, tu perds.
}
rules-commands =
    hangman new          commencer une partie
    hangman guess { $letter }      proposer une lettre
    hangman solve MOT    proposer le mot entier
    hangman hint         demander une bonne lettre
    hangman show         voir la partie
    hangman give-up      abandonner et voir le mot
    hangman play         jouer en mode interactif

## The prompt of `play`

title = L E   P E N D U
title-gentle = Devine le mot !
verb-give-up = abandon
verb-help = aide
verb-hint = astuce
verb-quit = quitter
verb-rules = règles
verb-show = afficher
verb-solve = répondre
moves = Tape une lettre, « ? » ({ verb-hint }), solve MOT, give-up ({ verb-give-up }) ou quit ({ verb-quit }).
help =
    Tape une lettre pour l'essayer, ou le mot entier si tu l'as trouvé.
    Ou bien : « ? » ({ verb-hint }), solve ({ verb-solve }) MOT, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Ta lettre :
ask-secret = Mot secret (il restera caché) :
ask-clue = Indice (Entrée pour aucun) :
ask-enter = Appuie sur Entrée pour jouer.
ask-end-line = Cette touche n'est pas en UTF-8. Appuie sur Entrée.
ask-go-on = Une partie est en cours. On la continue ?
previous-lesson = Tu as une nouvelle liste, mais ta dernière partie vient de { $list }.
at-stake = Avec une autre partie, le mot du jour compterait comme perdu.
at-stake-day = Avec une autre partie, tu abandonnerais le mot du { $day }.
at-stake-streak = Ce serait la fin de ta série : { days-in-a-row }.
ask-rules = Veux-tu lire les règles ?
ask-solve = Tu proposes { $word } ?
ask-give-up = Abandonner et voir le mot ?
ask-again = On rejoue ?
ask-daily = On joue le mot du jour ?
choice-yes = [O/n]
choice-no = [o/N]
answers-yes = o, oui
answers-no = n, non
answer-again = Réponds o (oui) ou n (non), s'il te plaît.
sorry = Oups, { $cause }.
used-up = Tu as fini la liste ; avec une autre partie, elle recommence.
practice-done = Il ne reste aucun mot à réviser. Bravo !
practice-waiting = { $count ->
    [one] Il reste { $count } mot de cette liste à réviser. Tape `{ $command }`.
   *[other] Il reste { $count } mots de cette liste à réviser. Tape `{ $command }`.
}
summary = Parties gagnées : { $won } sur { $games }.
summary-missed = À réviser :
goodbye = Merci d'avoir joué. À bientôt !
goodbye-play = Ta partie est enregistrée ; reprends-la avec `{ $hangman } play`. À bientôt !
goodbye-same = Ta partie est enregistrée ; reprends-la avec la même commande. À bientôt !
goodbye-resume = Partie enregistrée ; reprends-la avec la même commande et --resume. À bientôt !

## stats, history and share

no-games = Tu n'as encore fini aucune partie. Commences-en une avec `{ $hangman } new`.
stats-played = Jouées
stats-won = Gagnées
stats-lost = Perdues
stats-rate = Victoires
stats-streak = Série en cours
stats-best-streak = Meilleure série
stats-mean = Erreurs en moyenne
stats-daily-played = Mots du jour joués
stats-daily-won = Mots du jour trouvés
stats-daily-streak = Jours d'affilée
stats-best-daily-streak = Record de jours d'affilée
stats-spoken = { $label } : { $value }.
stats-percent = { $percent } %
stats-decimal = { $whole },{ $tenths }
stats-chart = Victoires par nombre d'erreurs :
stats-wins = Erreurs : { $misses } ; victoires : { $wins }.
progress = Ta progression dans { $list } : { $won } sur { $total }
progress-won = Trouvés
progress-missed = À réviser
progress-unplayed = Pas encore joués
history-won = gagnée
history-lost = perdue
share-headline = { $title } : { $result } ({ $terms })
share-name = Le pendu
share-name-gentle = Devine le mot
share-won = { $misses ->
    [one] gagné avec { $misses } erreur
   *[other] gagné avec { $misses } erreurs
}
share-lost = { $misses ->
    [one] perdu avec { $misses } erreur
   *[other] perdu avec { $misses } erreurs
}
share-lives = { $lives ->
    [one] { $lives } vie
   *[other] { $lives } vies
}
share-hit = trouvé
share-miss = raté
share-try = Essaie le même mot : { $command }
share-challenge = Sauras-tu deviner mon mot ?

## Errors

error = erreur
cause-no-game = il n'y a pas encore de partie dans { $path }
step-no-game = Commences-en une avec `{ $hangman } new`.
cause-no-save = la sauvegarde { $path } n'existe pas
step-no-save = Vérifie son nom et son dossier.
cause-nothing-to-share = tu n'as encore fini aucune partie
step-nothing-to-share = Finis-en une, ou partage un mot à toi avec --word.
cause-no-daily-game = l'historique ne contient aucun mot du jour
step-no-daily-game = Joue celui d'aujourd'hui avec `{ $hangman } new --daily`.
cause-nothing-missed = aucun mot de cette liste n'est à réviser
step-nothing-missed = Enlève --missed pour jouer avec n'importe lequel.
cause-missed-other-lists = aucun mot de cette liste n'est à réviser, mais il y en a dans d'autres listes
step-missed-other-lists = Choisis la liste avec --list.
cause-missed-other-lengths = aucun mot à réviser n'a la longueur demandée
step-missed-other-lengths = Modifie --min-length ou --max-length.
cause-day-won = tu as déjà joué le mot du { $day } et tu as gagné (erreurs : { $misses })
cause-day-lost = tu as déjà joué le mot du { $day } et tu as perdu (erreurs : { $misses })
step-day-played = Reviens demain, ou joue un autre mot avec `{ $hangman } new`.
cause-daily-unfinished = le mot du { $day } n'est pas terminé, et une autre partie le compterait comme perdu
step-daily-unfinished = Termine-le, ou abandonne avec `{ $hangman } give-up`.
cause-game-over = cette partie est finie
step-game-over = Regarde-la avec `{ $hangman } show`, ou recommence avec `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] le mot a { $expected } lettre, pas { $given }
   *[other] le mot a { $expected } lettres, pas { $given }
}
cause-does-not-fit = { $word } ne colle pas avec tes essais précédents
step-word-refused = Tu ne perds pas de vie. Propose une lettre, ou un mot qui convient.
cause-no-letter = tu n'as tapé aucune lettre
cause-digit = un chiffre n'est pas une lettre, et les chiffres ne sont jamais cachés
cause-symbol = le signe « { $symbol } » n'est pas une lettre
step-one-letter = Propose une lettre, par exemple avec `{ $hangman } guess { $letter }`.
cause-outside-alphabet = { $letter } n'est pas une lettre de cette partie
step-outside-alphabet = Tu ne perds pas de vie. Vérifie la disposition du clavier.
cause-several-letters = cela fait plus d'une lettre
step-solve = Pour le proposer comme mot entier, tape `{ $hangman } solve { $word }`.
cause-several-lines = il y a plusieurs lignes, donc aucune n'a été jouée
cause-unconfirmed-give-up = cela pourrait être un essai ; pour abandonner, envoie give-up
cause-not-utf8 = ce texte n'est pas en UTF-8
step-not-utf8 = Rien n'a été joué. Règle ton terminal ou ton script sur UTF-8.
cause-attempt-no-letter = ce ne peut pas être le mot : il n'y a aucune lettre
cause-attempt-too-long = ce ne peut pas être le mot : il dépasse { $limit } caractères
step-attempt = Propose un mot entier, par exemple avec `{ $hangman } solve MOT`.

## The themes of the built-in lists

theme-animals = animaux
theme-body = le corps
theme-clothing = vêtements
theme-computing = informatique
theme-food = nourriture
theme-home = chez soi
theme-jobs = métiers
theme-music = musique
theme-nature = nature
theme-places = lieux
theme-science = sciences
theme-sports = sports
theme-transport = transports
theme-a-hard-word = un mot difficile
theme-actions = actions
theme-colors = couleurs
theme-free-time = loisirs
theme-greetings = politesse
theme-numbers = nombres
theme-people = les gens
theme-qualities = qualités
theme-school = en classe
theme-time = le calendrier
