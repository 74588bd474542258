# The wider family of games. An `action` is an infinitive that starts with a consonant, since it may follow "de".

## Wythoff's cousins

connell-name = Le jeu de Connell
connell-rule = { $form ->
        [square] Glisse { piece } de { $k }, { $twice }, { $thrice }… cases, à **gauche** ou vers le **bas**.
       *[piles] Dans **un seul** tas, prends un multiple de { $k } : { $k }, { $twice }, { $thrice }…
    }

r-wythoff-name = Dans le plus grand tas
r-wythoff-rule = { $form ->
        [square] Glisse { piece } à gauche ou vers le bas, pour réduire son plus **grand** nombre. S’ils sont égaux, choisis.
       *[piles] Prends un jeton ou plus dans le plus **grand** tas. S’ils sont égaux, choisis.
    }

e-wythoff-name = Plus dans le petit
e-wythoff-rule = { $form ->
        [square] Ou réduis ses deux nombres, en ôtant **plus** au **petit**. Si les nombres sont égaux, ôte ce que tu veux.
       *[piles] Ou prends dans les deux, mais **plus** dans le **petit**. Si les tas sont égaux, prends ce que tu veux.
    }

w-wythoff-name = Laisses-en un peu
w-wythoff-rule = { $form ->
        [square] Ou glisse en **diagonale**, vers le bas à gauche. Ses deux nombres doivent rester à **{ $least } ou plus**.
       *[piles] Ou prends le **même** nombre dans les **deux**, en laissant **au moins { $least }** dans chacun.
    }
w-wythoff-secret = **La méthode :** après { $least } et { $least }, les écarts valent 1, 2, 3…, et
    chaque paire commence par le plus petit nombre encore libre.{ $least ->
        [1] { "" }
       *[other] { " " }Deux tas égaux de moins de { $least } sont froids aussi.
    }

f-wythoff-name = Garde le quotient
t-wythoff-name = Presque le même quotient
t-wythoff-note = Avant et après un coup sur les deux, calcule **grand ÷ petit**, sans le reste. Ce
    quotient { $slack ->
        [0] doit rester le **même**. De (5, 4), qui donne 1, tu peux laisser (4, 3), mais pas
            (2, 1), qui donne 2.
        [1] peut grandir de **1**, pas plus. De (5, 3), qui donne 1, tu peux laisser (4, 2), mais
            pas (3, 1), qui donne 3.
       *[other] peut grandir de **{ $slack }**, pas plus.
    }

st-wythoff-name = Parts inégales
st-wythoff-rule = { $form ->
        [square] Ou va à gauche **et** vers le bas. La grande distance
       *[piles] Ou prends dans les **deux** tas. La grande prise
    } vaut au maximum { $times ->
        [1] la petite
       *[other] **{ $times } fois** la petite
    }{ $more ->
        [0] .
       *[other] , **plus { $more }**.
    }
st-wythoff-secret = **La méthode :** chaque paire commence par le plus petit nombre encore libre. Dans la paire de rang n, son
    partenaire vaut { $s } fois ce nombre, plus { $t } fois n.

reflecting-queen-name = La reine qui rebondit
reflecting-queen-rule = { $form ->
        [square] Si elle atteint le bord en diagonale, elle peut **rebondir** une fois, et repartir à angle droit.
       *[piles] Si cela vide un tas, tu peux ensuite **répartir** le reste entre les deux.
    }
reflecting-queen-action = { $form ->
        [square] faire { $amount } pas en diagonale et rebondir
       *[piles] prendre { $amount } dans chaque tas et répartir le reste
    }

chromatic-nim-name = Nim chromatique
chromatic-nim-rule = Ou, si **aucun** tas ne **finit** par un point, prends ce que tu veux dans les **deux**.
chromatic-nim-note = Prends toujours par la fin du tas. Les points sont sur les jetons { $heights }{ $more ->
        [yes] …
       *[no] .
    } Avec de vrais jetons, prends une autre couleur pour ceux-là.

end-wythoff-name = Les deux bouts
end-wythoff-rule = Ou prends le **même** nombre aux **deux bouts**.
end-wythoff-note = Un tas vide disparaît, et son voisin devient le bout.

## Nim's cousins

moore-nim-name = Le Nim de Moore
moore-nim-rule = Choisis **jusqu’à { $k } tas**. Prends un jeton ou plus dans chacun. Les prises peuvent différer.
moore-nim-secret = **La méthode :** décomposez chaque tas en puissances de deux distinctes (1, 2, 4,
    8…). Laissez chaque puissance un nombre de fois multiple de { $round }. Avec { $round } tas
    seulement, cela revient à les rendre égaux. Avec moins, prenez tout.

# For the rules that lean on Nim.
cold-in-nim = Des nombres sont froids au Nim si, une fois chacun décomposé en puissances de deux
    distinctes (1, 2, 4, 8…), chaque puissance apparaît un nombre pair de fois : 5, 5 et 0, par
    exemple, ou 1, 2 et 3.

exact-nim-name = Nim exact
exact-nim-rule = Prends ce que tu veux dans **exactement { $k } tas**. S’il en reste moins, tu ne
    peux plus jouer.
exact-nim-secret = **La méthode :** laissez égaux les { $equal } plus petits tas. Pour cela, ramenez
    les { $k } plus grands à la taille du plus petit. S’il est vide, vous gagnez aussitôt.

slow-nim-name = Nim lent
slow-nim-rule = Choisis **{ $counts }** tas. { $most ->
        [1] Prends-y **un seul** jeton.
       *[other] Prends **un seul** jeton dans chacun.
    }
slow-nim-secret = **La méthode :** laissez des tas tous pairs, ou tous impairs. Il suffit de prendre
    un jeton dans chaque tas impair. Un tas vide est pair.

hypergraph-nim-name = Nim par groupes
hypergraph-nim-rule = Choisis un **groupe** sans tas vide. Prends un jeton ou plus dans **chacun** de ses tas.
hypergraph-nim-note = Chaque trait sous les assiettes est un groupe, avec un point sous chacun de ses tas. En partant de la
    gauche, les groupes sont les tas { $groups }.
hypergraph-nim-secret = **La méthode :** deux tas sont opposés si aucun groupe n’a les deux. Laissez
    deux tas opposés égaux, sans aucun plus petit. Ramenez l’opposé du plus petit tas à sa taille,
    et prenez 1 jeton au plus grand des deux autres.

antonim-name = Antonim
antonim-note = Ne rends **jamais** deux tas **égaux**, sauf s’ils sont vides.
antonim-secret = **La méthode** pour trois tas : ajoutez 1 à chacun, et jouez comme au Nim, en
    laissant chaque puissance de deux un nombre pair de fois. Un tas vide compte pour 1. S’il ne
    reste qu’un tas, prenez-le. { cold-in-nim }
antonim-secret-couples = **La méthode :** laissez 1 et 2, 3 et 4, 5 et 6, etc. : un impair et son
    suivant. Si un tas est vide, prenez l’autre.

monotonic-nim-name = Les tas en escalier
monotonic-nim-note = Aucun tas ne doit devenir plus **petit** que son voisin de **gauche**.
monotonic-nim-secret = **La méthode :** groupez les tas par deux depuis la droite, et calculez
    l’écart de chaque paire. Un tas resté seul compte en entier. Traitez ces nombres comme des tas
    de Nim : s’il y en a deux, rendez-les égaux. { cold-in-nim }
monotonic-nim-secret-sum = **La méthode :** laissez deux premiers tas dont la somme fait le
    troisième. S’il est trop grand, diminuez-le ; s’il est trop petit, diminuez le premier.

nimhoff-name = Nimhoff
nimhoff-rule = { $form ->
        [square] Ou va à gauche et vers le bas, de **{ $most } cases au plus** en tout.
       *[piles] Ou prends dans **plusieurs** tas, **{ $most } jetons au plus** en tout.
    }
nimhoff-rule-two = { $form ->
        [square] Ou avance d’**une case en diagonale**, vers le bas et la gauche.
       *[piles] Ou choisis **deux** tas, et prends **un** jeton dans chacun.
    }
nimhoff-secret = **La méthode :** divisez chaque tas par { $h }. Laissez des restes dont la somme
    est un multiple de { $h }, et des quotients qui sont froids au Nim. { cold-in-nim }

josephus-nim-name = Le poids des pierres
josephus-nim-rule-first = Prends dans le **1er** tas. Chaque pierre y pèse **1**.
josephus-nim-rule-second = Ou prends dans le **2e** tas. Chaque pierre y pèse **−2**.
josephus-nim-note = Ta prise doit peser **au plus la moitié** du total des deux tas. **Total de 0 ou
    plus :** prends jusqu’à sa moitié dans le 1er tas, ou ce que tu veux dans le 2e. **Total sous
    0 :** ôte le signe, divise par 4, et prends au moins autant dans le 2e. Des tas de 1 et 5 pèsent
    −9, et 9 ÷ 4 = 2¼ : prends 3 ou plus.
josephus-nim-secret = **La méthode :** cherchez le plus grand de 0, 1, 3, 7, 15… qui ne dépasse pas
    le premier tas. Laissez le premier plus grand que le second d’autant. Si c’est déjà le cas, la
    position est froide.

## Splitting

kayles-name = Les quilles
kayles-rule-one = Renverse **une** quille.
kayles-rule-two = Ou renverse **deux** quilles qui se touchent.
kayles-pins = { $pins ->
        [1] une quille
       *[other] { $pins } quilles
    }
kayles-action = renverser { $sides ->
        [0] la rangée de { $row }
        [1] { kayles-pins } au bout de la rangée de { $row }
       *[other] { kayles-pins } à l’intérieur de la rangée de { $row }
    }
kayles-secret = **La méthode** pour une rangée : renversez une ou deux quilles au milieu, pour
    laisser deux rangées égales. Puis copiez chaque coup dans l’autre rangée. Sinon, comptez les
    rangées de 1 à 12 pour 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6 et 4, et laissez des nombres froids au
    Nim. { cold-in-nim }

grundys-game-name = Le jeu de Grundy
grundys-game-rule = Coupe une rangée en deux rangées de longueurs **différentes**. On n’enlève rien.
grundys-game-secret = **La méthode :** jusqu’à 12, ignorez les rangées de 1, 2, 4, 7 et 10. Laissez
    un nombre pair de rangées parmi 3, 6, 9 et 12, et un nombre pair parmi 5, 8 et 11. Personne ne
    connaît de méthode pour toutes les longueurs.

cut-name = La coupe
cut-rule = Coupe une rangée en **{ $parts }** rangées. On n’enlève rien.
cut-action = couper { $row } en { $parts }
cut-secret = **À retenir :** deux rangées égales sont froides, car on peut copier chaque coup dans l’autre rangée.
cut-secret-halves = **La méthode :** coupez une rangée seule en deux rangées égales, avec une rangée
    de 1 au milieu si elle est impaire. Puis copiez chaque coup de l’autre côté. Sinon, comptez les
    rangées de 1 à 12 pour 0, 1, 2, 3, 1, 4, 3, 2, 4, 5, 6 et 7, et laissez des nombres froids au
    Nim. { cold-in-nim }

empty-and-divide-name = Vide et partage
empty-and-divide-rule = **Jette** un tas. **Partage** l’autre en deux tas. Aucun ne doit être vide.
empty-and-divide-action = garder le tas de { $kept } et le partager
empty-and-divide-secret = **La méthode :** gardez un tas pair, et partagez-le en deux tas impairs.

delete-nim-name = Nim à jeter
delete-nim-rule = **Jette** un tas. Ôte **un** jeton à l’autre, et **partage** le reste en deux tas.
delete-nim-note = Un tas peut être vide : tu peux jeter un tas vide, ou en faire un.
delete-nim-action = garder le tas de { $kept }, y prendre 1 et partager le reste
delete-nim-secret = **La méthode :** gardez un tas impair, et laissez deux tas pairs. Un tas vide est pair.

## Numbers

fibonacci-nim-name = Le Nim de Fibonacci
fibonacci-nim-rule = Prends un jeton ou plus, jusqu’à la **limite**. La nouvelle limite est le **double** de ta prise.
fibonacci-nim-note = Le cadre indique la limite, qui ne dépasse jamais le tas. Pour inventer un départ, choisis un tas :
    la limite vaut un de moins.
fibonacci-nim-action = prendre { $amount }
fibonacci-nim-secret = **La méthode :** écrivez le tas comme une somme de nombres de Fibonacci (1, 2, 3, 5, 8, 13…), en choisissant
    toujours le plus grand possible. Prenez le plus petit terme. Si la limite l’interdit, la position est froide.

zeckendorf-game-name = Le jeu de Zeckendorf
zeckendorf-game-rule-neighbours = Choisis deux boîtes **voisines** et prends un jeton dans chacune. Mets-en un dans la **suivante**.
zeckendorf-game-rule-small = Ou remplace **1 + 1** par 2, ou **2 + 2** par 1 + 3.
zeckendorf-game-rule-twins = Ou prends **deux** jetons dans la boîte 3, ou plus loin. Avance l’un d’une boîte, recule l’autre de deux.
zeckendorf-game-note = Chaque jeton vaut le nombre écrit sous sa boîte. Quatre 1 et un 3 s’écrivent 4 × 1 + 3.
zeckendorf-game-hole = Un jeton qui dépasse la boîte { $most } **disparaît**.
zeckendorf-game-position = { $count ->
        [0] zéro jeton
       *[other] { $sum }
    }
zeckendorf-game-action = remplacer { $given } par { $got }
zeckendorf-game-secret = **À retenir :** avec seulement des 1 au départ, trois ou plus, le second
    joueur peut toujours gagner. La preuve ne dit pas comment. Avec sept 1, jouez en second, et
    laissez toujours l’une de ces positions : 4 × 1 + 3 ; 1 + 2 + 2 + 2 ; 1 + 3 + 3 ; ou 2 + 5, qui
    termine la partie.

divisors-name = Les diviseurs
divisors-rule = Barre un nombre, et **tous ses multiples** : ceux de sa table.
divisors-action = barrer { $number }{ $count ->
        [1] { "" }
        [2] { " " }et son multiple
       *[other] { " " }et ses multiples
    }
divisors-secret = **À retenir :** une partie commence avec les diviseurs d’un nombre, sauf 1, et le
    premier joueur peut toujours la gagner. Si ce nombre a exactement deux facteurs premiers
    distincts, c’est un Chomp déguisé. Avec les diviseurs de 12, 24 ou 48, barrez le plus grand.
    Puis laissez toujours autant de nombres parmi 2, 4, 8… que parmi 3, 6, 12…

## Coins and chocolate

sliding-coins-name = Les pièces qui glissent
sliding-coins-rule = Glisse une pièce **vers 0**, aussi loin que tu veux. Elle ne peut ni se poser sur une autre, ni la **dépasser**.
sliding-coins-secret = **La méthode :** { $piles ->
        [2] laissez les deux pièces côte à côte.
       *[other] groupez les pièces par deux depuis la droite, et comptez les cases vides dans chaque paire. Pour une pièce restée
            seule, comptez celles à sa gauche. Traitez ces nombres comme des tas de Nim : s’il y en a deux, rendez-les égaux.
            { cold-in-nim }
    }
coins-action = déplacer la pièce de { $from } à { $to }

welter-name = Le jeu de Welter
welter-rule = Mets une pièce sur une case **vide**, **plus près de 0**. Elle peut sauter par-dessus les autres.
welter-secret = **La méthode :** { $piles ->
        [2] laissez les pièces sur une case paire et sur la suivante.
        [3] ajoutez 1 aux numéros des trois cases, et laissez des nombres qui sont froids au Nim.
            { cold-in-nim }
       *[other] avec quatre pièces, laissez des cases dont les numéros sont froids au Nim.
            { cold-in-nim }
    }

diet-chomp-name = Chomp au régime
diet-chomp-rule = Croque un carré, et tout ce qui est **au-dessus** et à **droite**. Manges-en **{ $most } au plus**.

chocolate-name = La tablette en escalier
chocolate-rule-down = Casse la tablette le long d’un trait **vertical**. Mange le côté sans poison.
chocolate-rule-across = Ou casse-la le long d’un trait **horizontal**, et mange le haut.
chocolate-note = Les nombres comptent les carrés à **gauche** du poison, les rangées plus **haut** que
    lui, et les colonnes à sa **droite**. Il y a une marche { $step ->
        [1] à chaque colonne.
       *[other] toutes les { $step } colonnes.
    }
chocolate-action = casser { $count } { $side ->
        [left] { chocolate-columns } à gauche
        [top] { $count ->
            [1] rangée
           *[other] rangées
        } en haut
       *[right] { chocolate-columns } à droite
    }
chocolate-columns = { $count ->
        [1] colonne
       *[other] colonnes
    }
chocolate-secret = **La méthode :** laissez une tablette dont les trois nombres sont froids au Nim.
    Casser à droite peut aussi baisser le haut : recomptez ensuite. { cold-in-nim }
chocolate-secret-flat = **La méthode :** dès que possible, laissez une tablette plate, le poison au
    milieu. Puis copiez chaque coup de l’autre côté.

## Graphs

graph-order = On lit les tas dans cet ordre : { $places }.
graph-part = { $amount } sur { $place }

grim-name = Grim
grim-rule = Choisis un point d’où part un trait. Efface **tous les traits** qui le touchent.
grim-position = { $count ->
        [0] zéro trait
        [1] le trait { $lines }
       *[other] les traits { $lines }
    }
grim-action = choisir le point { $dot }
grim-secret = **La méthode :** comptez les chaînes de 1 à 12 traits pour 1, 2, 0, 1, 2, 3, 1, 2, 3,
    4, 0 et 3, et laissez des nombres froids au Nim. { cold-in-nim }

graph-nim-name = Nim sur un graphe
graph-nim-rule = Choisis un **point**. Prends ce que tu veux sur les traits qui le **touchent**, au moins un jeton en tout.

tree-nim-name = Nim sur un arbre
tree-nim-rule = Prends un jeton ou plus dans **un seul** tas. Un tas du **milieu** doit attendre
    d’avoir **au plus un** voisin non vide.
tree-nim-secret = **À retenir :** dès que possible, ne laissez que deux tas égaux, ou deux bouts
    égaux avec un nombre différent au milieu. En mots d’élève : « { idea-equal-ends-mends } »
