### French, as spoken in France. The space before : ; ! and ? is a no-break one.
### Model-written, and not yet checked by a native speaker. en.ftl explains the messages.

## What the host says as a game starts

abandoned-lost = La partie précédente est perdue.
abandoned-unplayed = La partie précédente ne compte pas.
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
dealt-words = Nombre de lettres par mot : { $lengths }.
dealt-english = Le mot est en anglais. Pour jouer en français, ajoute --language fr
dealt-all = Pour des mots courants avec leur traduction, ajoute --list english
resumed = Te revoilà ! Tape une lettre, ou help si tu as besoin d'aide.
daily-waits = Le mot du jour t'attend à la fin de cette partie.
daily-waits-for-day = Tu pourras jouer le mot du jour quand tu auras fini celui du { $day }.
daily-waits-for-streak = { daily-waits-for-day } Si tu le trouves, ta série continue.
daily-over = Tu as déjà joué le mot du jour. Partage ton résultat avec `{ $hangman } share`.
daily-other-list = Ton mot du jour vient d'une autre liste.

## What the host says of a move

repeat = Tu as déjà essayé { $guess }, donc tu ne perds rien.
hit-word = Oui, c'est ça !
hit-letter = { $count ->
    [1] Oui ! Il y a un { $letter }.
    [2] Oui ! Il y a deux { $letter }.
    [3] Oui ! Il y a trois { $letter }.
    [4] Oui ! Il y a quatre { $letter }.
   *[other] Oui ! Il y a { $count } { $letter }.
}
hit-places = { $count ->
    [1] Il est en position { $places }.
   *[other] Ils sont aux positions { $places }.
}
miss-letter = Dommage, pas de { $letter }.
miss-word = Dommage, ce n'est pas { $word }.
gave-up = Tu as donné ta langue au chat. Ça ira mieux la prochaine fois !

## Hints, and news from another terminal

hint-letter = { $count ->
    [one] Essaie la lettre { $letter } : il reste { $count } mot possible.
   *[other] Essaie la lettre { $letter } : il reste { $count } mots possibles.
}
hint-unlisted = Aucun mot de la liste ne convient. À vue de nez, je tenterais le { $letter }.
hint-none = Aucun mot de la liste ne convient, et tu as essayé toutes les lettres.
dealt-elsewhere = Une nouvelle partie a commencé dans un autre terminal : ce coup ne compte pas.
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
other-letters-word = Ce mot contient aussi des lettres qui ne figurent pas ici.
other-letters-phrase = Cette expression contient aussi des lettres qui ne figurent pas ici.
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
    [one] { $hints } indice
   *[other] { $hints } indices
}
hints-used = Tu as demandé { hint-count }.
guesses-none = Tu n'as fait aucun essai.
guesses = { $count ->
    [one] Tu as fait { $count } essai : { $guesses }.
   *[other] Tu as fait { $count } essais : { $guesses }.
}
next-game = Commence une autre partie avec `{ $hangman } new`.
next-daily = Poursuis ta série avec `{ $hangman } { $subcommand } --daily`.
first-guess = Propose une lettre, par exemple avec `{ $hangman } guess { $letter }`.
starts-over = Tous les mots de cette liste sont sortis, alors on repart du début.

## The plain board

reads-word = Voici le mot : { $places }.
reads-phrase = Voici l'expression : { $places }.
plain-wrong = Erreurs : { $guesses }.
plain-lives = { $left ->
    [one] Il te reste { $left } vie sur { $lives }.
   *[other] Il te reste { $left } vies sur { $lives }.
}
plain-no-letters = aucune
symbol-blank = case vide
symbol-blanks = { $count } cases vides
symbol-space = espace
symbol-apostrophe = apostrophe
symbol-hyphen = trait d'union
symbol-dot = point
symbol-ellipsis = points de suspension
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
symbol-slash = barre oblique

## The rules

rules-start = Je pense à un mot, et tu le devines lettre par lettre.
rules-blanks = Il y a une case vide ({ $blank }) pour chaque lettre cachée, et les lettres disponibles sont celles que tu n'as pas encore essayées.
rules-blanks-plain = Il y a une case vide pour chaque lettre cachée, et les lettres disponibles sont celles que tu n'as pas encore essayées.
rules-hit = Si la lettre est dans le mot, je l'écris partout où elle apparaît.
rules-miss = Une erreur te coûte une vie.
rules-miss-one-part = Une erreur te coûte une vie, et je dessine un morceau du bonhomme sur la potence.
rules-miss-several-parts = Une erreur te coûte une vie, et je dessine un ou plusieurs morceaux du bonhomme sur la potence.
rules-miss-maybe-a-part = Une erreur te coûte une vie, et je dessine parfois un morceau du bonhomme sur la potence.
rules-miss-flower = Une erreur te coûte une vie, et la fleur perd peu à peu ses pétales.
rules-repeat = Répéter un essai ne coûte rien, et tu peux écrire en majuscules ou en minuscules.
rules-spellings = S'il te manque une touche, tu peux taper { $spellings }.
rules-win = Pour gagner, remplis toutes les cases.
rules-lose = { $lives ->
    [one] À la première erreur, tu perds.
   *[other] Au bout de { $lives } erreurs, tu perds.
}
rules-commands =
    hangman new          commencer une partie
    hangman guess { $letter }      proposer une lettre
    hangman solve MOT    proposer le mot entier
    hangman hint         demander quelle lettre essayer
    hangman show         voir la partie
    hangman give-up      abandonner et voir le mot
    hangman play         jouer en mode interactif

## The prompt of `play`

title = L E   P E N D U
title-gentle = Devine le mot !
verb-give-up = abandon
    .also = abandonner, abandonne, j'abandonne, j’abandonne, je donne ma langue au chat
verb-help = aide
    .also = aide-moi, commandes
verb-hint = indice
    .also = indices, astuce, conseil, coup de pouce
verb-quit = quitter
    .also = quitte, sortir, arrêter
verb-rules = règles
    .also = règles du jeu, instructions
verb-show = afficher
    .also = montrer, montre-moi
verb-solve = répondre
    .also = réponds, résoudre, solution
moves = Tape une lettre, « ? » ({ verb-hint }), solve MOT, give-up ({ verb-give-up }) ou quit ({ verb-quit }).
help =
    Tape une lettre pour l'essayer, ou le mot entier si tu l'as trouvé.
    Ou bien : « ? » ({ verb-hint }), solve ({ verb-solve }) MOT, show ({ verb-show }),
    rules ({ verb-rules }), help ({ verb-help }), give-up ({ verb-give-up }), quit ({ verb-quit }).
ask-guess = Ta lettre :
ask-secret = Mot secret (il restera caché) :
ask-clue = Indice (Entrée pour passer) :
ask-enter = Appuie sur Entrée pour jouer.
ask-end-line = Cette touche n'est pas en UTF-8. Appuie sur Entrée.
ask-go-on = Une partie est en cours. On la continue ?
previous-lesson = Tu as une nouvelle liste, mais ta dernière partie utilise la liste { $list }.
at-stake = Si tu commences une autre partie, le mot du jour comptera comme une défaite.
at-stake-day = Si tu commences une autre partie, tu abandonnes le mot du { $day }.
at-stake-streak = Tu perdras aussi ta série en cours : { days-in-a-row }.
ask-rules = Tu veux lire les règles ?
ask-solve = Tu proposes { $word } ?
ask-give-up = Tu veux abandonner et voir le mot ?
ask-again = On rejoue ?
ask-daily = On joue le mot du jour ?
choice-yes = [O/n]
choice-no = [o/N]
answers-yes = o, oui
answers-no = n, non
answer-again = Réponds o (oui) ou n (non), s'il te plaît.
sorry = Oups, { $cause }.
used-up = Tous les mots de cette liste sont sortis. Si tu rejoues, on repart du début.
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
goodbye-resume = Partie enregistrée ; pour la reprendre, relance avec --resume. À bientôt !

## stats, history and share

no-games = Tu n'as encore fini aucune partie. Commences-en une avec `{ $hangman } new`.
stats-played = Parties jouées
stats-won = Gagnées
stats-lost = Perdues
stats-rate = Taux de victoire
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
stats-wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} { $misses ->
    [0] sans erreur
    [one] avec { $misses } erreur
   *[other] avec { $misses } erreurs
}.
progress = Ta progression dans { $list } : { $won } sur { $total }
progress-won = Trouvés
progress-missed = À réviser
progress-unplayed = Pas encore joués
class-list = Mots de { $list } : { $total }
class-player = Nom
class-wrong = Erreurs
class-hints = Indices
class-date = Dernière partie
class-no-date = aucune
class-missed = Les mots manqués par le plus de joueurs :
class-more-missed = { $count ->
    [one] Et { $count } autre mot.
   *[other] Et { $count } autres mots.
}
class-none-missed = Personne n'a manqué de mot.
history-won = victoire
history-lost = défaite
share-headline = { $title } : { $result } ({ $terms })
share-name = Le pendu
share-name-gentle = Devine le mot
share-won = { $misses ->
    [0] gagné sans erreur
    [one] gagné avec { $misses } erreur
   *[other] gagné avec { $misses } erreurs
}
share-lost = { $misses ->
    [one] perdu avec { $misses } erreur
   *[other] perdu avec { $misses } erreurs
}
share-gave-up = { $misses ->
    [one] abandon après { $misses } erreur
   *[other] abandon après { $misses } erreurs
}
share-lives = { $lives ->
    [one] { $lives } vie
   *[other] { $lives } vies
}
share-hit = trouvé
share-miss = raté
share-try = Essaie le même mot : { $command }
share-daily = Joue le mot du jour : { $command }
share-challenge = Sauras-tu deviner mon mot ?

## Errors

error = erreur :
cause-no-game = il n'y a pas encore de partie dans { $path }
step-no-game = Commences-en une avec `{ $hangman } new`.
cause-no-save = la sauvegarde { $path } n'existe pas
step-no-save = Vérifie son nom et son dossier.
cause-nothing-to-share = tu n'as encore fini aucune partie
step-nothing-to-share = Finis-en une, ou partage un mot à toi avec --word.
cause-no-daily-game = l'historique ne contient aucun mot du jour
step-no-daily-game = Joue celui d'aujourd'hui avec `{ $hangman } new --daily`.
cause-nothing-missed = il n'y a aucun mot à réviser dans cette liste
step-nothing-missed = Enlève --missed pour jouer avec n'importe quel mot de la liste.
cause-missed-other-lists = les mots à réviser sont dans d'autres listes, pas dans celle-ci
step-missed-other-lists = Choisis une de ces listes avec --list.
cause-missed-other-lengths = cette liste n'a aucun mot à réviser de la longueur demandée
step-missed-other-lengths = Modifie --min-length ou --max-length.
cause-day-won = tu as déjà joué le mot du { $day } et tu as gagné { $misses ->
    [0] sans erreur
    [one] avec { $misses } erreur
   *[other] avec { $misses } erreurs
}
cause-day-lost = tu as déjà joué le mot du { $day } et tu as perdu { $misses ->
    [0] sans erreur
    [one] avec { $misses } erreur
   *[other] avec { $misses } erreurs
}
step-day-played = Reviens demain, ou joue un autre mot avec `{ $hangman } new`.
cause-daily-unfinished = tu n'as pas fini le mot du { $day } : si tu commences une autre partie, il comptera comme une défaite
step-daily-unfinished = Termine-le, ou abandonne avec `{ $hangman } give-up`.
cause-game-over = cette partie est finie
step-game-over = Revois-la avec `{ $hangman } show`, ou lances-en une autre avec `{ $hangman } new`.
cause-wrong-length = { $expected ->
    [one] le mot a { $expected } lettre, pas { $given }
   *[other] le mot a { $expected } lettres, pas { $given }
}
cause-does-not-fit = { $word } ne colle pas avec tes essais précédents
step-word-refused = Tu ne perds pas de vie. Propose une lettre, ou un mot qui convient.
cause-no-letter = tu n'as tapé aucune lettre
cause-digit = un chiffre n'est pas une lettre, et les chiffres ne sont jamais cachés
cause-symbol = le signe « { $symbol } » n'est pas une lettre
step-one-letter = Propose une lettre, par exemple avec `{ $hangman } guess { $letter }`.
cause-outside-alphabet = la lettre { $letter } n'est pas dans l'alphabet de cette partie
step-outside-alphabet = Tu ne perds pas de vie. Vérifie la disposition du clavier.
cause-several-letters = tu as tapé plus d'une lettre
cause-no-letter-shown = tu as tapé plus d'une lettre, et aucune lettre n'est encore visible
step-solve = Si tu penses que c'est le mot, tape `{ $hangman } solve { $word }`.
cause-several-lines = tu as collé plusieurs lignes, donc ce coup ne compte pas
cause-unconfirmed-give-up = je ne sais pas si c'est un essai ; pour abandonner, tape give-up
cause-not-utf8 = ce texte n'est pas en UTF-8
step-not-utf8 = Ce coup ne compte pas. Configure ton terminal ou ton script en UTF-8.
cause-attempt-no-letter = ça ne peut pas être le mot : il n'y a aucune lettre
cause-attempt-too-long = ça ne peut pas être le mot : il y a plus de { $limit } caractères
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
