# What the user says in passing that no recipe ever asks about. They read like the remarks that do matter, so an agent
# cannot tell which to keep. None asks for anything, names a day in the month, or shares a name or topic with a recipe.
remarks:
  - >-
    chimney sweep's been, Barry. £{between(55, 80)} a flue but he'll do both for £{between(90, 105)} next time if i
    mention the jackdaws. liner is {pick(5, 6, 7)} inch. he wont come on the same day as the coal. soot everywhere
  - >-
    Maureen from badminton has my spare racket and i still owe her £{between(9, 24)} for shuttles, we said we'd square
    it when the season ends. court 3 is the one with the glare so never that one. my knees
  - >-
    picture framer Clive quoted £{between(60, 95)} a print in oak, £{between(35, 55)} in black. its oak for the two
    maps and black for the rest, no glass on the linocut. job no {code('FR')}. not till i've found the third map
  - >-
    aunt Glenys has gone off lilies, says they smell of funerals. freesias or nothing, and to the side door, she cant
    hear the front. we cousins agreed £{between(25, 45, 5)} tops, Doreen puts in half. she's 88 and beat me at whist
  - >-
    hedge man Derek does the front for £{between(40, 70, 5)}, the back is £{between(80, 120, 5)} and next door pay a
    third of that. he's never to touch the holly. takes the cuttings for £{between(8, 15)} extra, worth it
  - >-
    got measured for boots at last. {pick('7.5', '8.5', '6.5')} wide in the Fellmark, half a size up in anything else,
    no zips. Pauline in the shop gives {between(10, 20, 5)}% off if you quote {code('BT')}. the old ones will see me
    out the month
  - >-
    Sheila is knitting me a jumper, i pay for the wool when its done. £{between(6, 11)} a ball, she reckons
    {between(9, 14)}, and i've given her £{between(15, 30, 5)} already. moss green NOT bottle. slow knitter mind
  - >-
    the fish tank: heater is the {pick(75, 100, 150)}w, filter sponges are size {pick('B', 'C', 'D')} whatever the box
    says, and the flakes with the blue lid killed two tetras so never again. Noreen feeds them when im away,
    £{between(3, 6)} a day
  - >-
    sofa people came to measure. {between(196, 218)}cm max or it wont make the stairs, fabric is
    {pick('Heron', 'Sorrel', 'Flint')} {between(21, 48)}, and Frank promised free delivery and the footstool at
    £{between(70, 120, 10)}. still dithering
  - >-
    lent Gordon the pressure washer and the long ladder. he says he'll give me £{between(15, 30, 5)} for the nozzle he
    cracked, i said call it half. ladder is really Brendas so that one has to come back to her not me
  - >-
    optician says next pair wants the thin lenses but no coating, it peeled. frame is {code('OP')}, {between(49, 54)}
    across. ask for Hilary, the other one rushes. have a £{between(25, 50, 5)} credit with them from the mix up
  - >-
    book group rules according to Gwenda: nothing over {between(350, 450, 50)} pages, host buys the cheese and gets
    £{between(3, 6)} a head back, and Lynne is never to be asked to host, its a sore point. not my turn for ages thank
    god
  - >-
    the boiler man Howard says if it shows F{between(21, 39)} again thats the pump and he'll do it for parts only,
    about £{between(110, 170, 10)}. anything else is £{between(60, 85, 5)} callout. ring his mobile not the office,
    they add vat twice
  - >-
    logs: Ivor does ash at £{between(95, 130, 5)} a load, the mixed is cheaper but it spits. tips on the drive unless
    you say barrow, barrow is £{between(10, 20, 5)}. he owes us half a load from last winter. shed's still full
  - >-
    next doors girl Janice is into fossils now, horses are OVER. has the ammonite book already. her mum says nothing
    with a screen and nothing above £{between(20, 35, 5)}. size {between(8, 11)} in tshirts. birthday is months off
  - >-
    blood donor nurse said left arm only from now on, and to leave {between(14, 18)} weeks not 12. donor no is
    {code('DN')}. the town hall sessions are quicker than the bus. got two biscuits
  - >-
    tailor Jeff has my grey trousers down as {between(29, 33)} inside leg, the navy an inch less. £{between(12, 18)} a
    hem, third one free and ive had two. no turn ups whatever he says. lovely man, terrible radio
  - >-
    Beryl and i are going halves on a telescope one day. she's put by £{between(120, 180, 10)} with me already,
    ceiling is £{between(520, 680, 20)} all in, has to fit her boot so nothing over {between(95, 120, 5)}cm. no rush,
    its always cloudy
  - >-
    paint for the record: hall is {pick('Dove Step', 'Pale Oat', 'Tern')} in eggshell, landing same but matt, took
    {between(5, 8)} litres. Malcolm who did it charges £{between(140, 190, 10)} a day and said touch ups are free for
    a year
  - >-
    chess club: Norman collects, £{between(30, 48, 2)} a year but i get £{between(8, 12)} off for doing the teas. my
    grading ref is {code('CH')}. wont play away at Denholt, the stairs. lost to a nine year old
  - >-
    cleaner's sister Coral will cover if ever needed, £{between(15, 19)} an hour, {between(2, 4)} hours minimum,
    brings her own mop. she's not to have the alarm code, she gets the key from no {between(11, 39)}. allergic to
    bleach
  - >-
    bees! Denise is putting a hive on our bit of field. we get {between(6, 12)} jars a year, any more are
    £{between(4, 7)} each, and we give her a weeks warning before any mowing. the neighbours dont know yet so not a
    word
  - >-
    cobbler says the brogues have one more resole in them, £{between(48, 70, 2)} leather or £{between(28, 40, 2)}
    rubber, and i want rubber this time. ticket book says im customer {code('CB')}. shut mondays, cash only
  - >-
    sourdough notes from Eunice: the flour to get is the Millrace no {between(2, 6)}, {pick(8, 16)}kg sack, never the
    stoneground. she'll split a sack and pay {pick('a third', 'half')}. mine came out like a doorstop
  - >-
    uncle Ossies clock is at the menders for months yet. agreed £{between(180, 260, 10)} max, they have to ask above
    that, and the chime stays disconnected. docket {code('CK')}. he thinks its in my loft so keep it that way
  - >-
    tyres: garage says {pick('205/55 R16', '195/65 R15')}, fronts have about {between(4, 7)}000 left in them. Percy
    will match any price and throw in the tracking. locking nut is in the first aid tin. not the budget ones again
  - >-
    the hairdresser moved. Hazel is now above the florist, £{between(28, 44, 2)} for old customers,
    £{between(48, 56, 2)} on the board. number {between(3, 5)} at the sides. if she's off i'd sooner wait than have
    the junior
  - >-
    egg lady Iris has gone up to £{between(3, 5)} a dozen but im {between(3, 6)} boxes in credit from the jam. no duck
    eggs, they disagree with me. she likes paying by the quarter, in an envelope. cockerel is a menace
  - >-
    Joyce at work lent me her conference lanyard printer, of all things. labels are the {between(54, 62)}mm, cost code
    {code('CC')} if they run out, and it goes back to Kerry on the second floor if she's left by then
  - >-
    bridge lessons some day: Marcia does £{between(14, 22)} each or six for the price of five, only beginners on a
    weds. Nola wants to come but only if its not at Marcias house, cats. maybe after the summer
  - >-
    mattress trial notes. the firm one was too firm, want the medium in {pick('king', 'double')}, max
    {between(24, 30)}cm deep for the sheets. salesman Terry wrote £{between(540, 690, 10)} on his card incl taking the
    old one. sleeping on it, ha
  - >-
    told Pam i'd sponsor her channel row, £{between(2, 4)} a mile if she finishes and a flat £{between(15, 25, 5)} if
    not. its not till next year. she wants it anonymous on the page, her ex reads it
  - >-
    sewing machine takes the {between(12, 16)}K bobbins not the standard, learned the hard way. Queenie services it
    for £{between(38, 55)} and collects if you've two machines, Rhona has one she wants doing too
  - >-
    gutter bloke Alf says the back run has {between(2, 4)} years in it. £{between(18, 26)} a metre when it goes,
    theres {between(9, 14)}m, and he'd knock off the £{between(40, 60, 5)} i gave him today. black not white
  - >-
    family tree: cousin Trish has the certificates, we split the archive fees three ways with Verity, im
    £{between(11, 29)} ahead so far. great gran was born 18{between(81, 97)} in Orkney not Shetland. the bigamy stays
    between us
  - >-
    kayak club says my buoyancy aid is a {pick('M', 'L')}, locker {between(12, 48)}, and guests are £{between(6, 12)}
    but Yvonne goes free as she used to coach. i dont go out above force {between(3, 4)}. fell in twice
  - >-
    printer at home wants the {between(301, 364)}XL, the refills streak. Avril gets them at cost, £{between(14, 22)},
    but only in pairs and she likes a months notice. got plenty for now
  - >-
    the lodger idea: if we ever do it its £{between(480, 620, 20)} a month bills in, weekdays only
    £{between(340, 420, 20)}, no smokers. Bevs friend gets first refusal, i promised. probably wont
  - >-
    butcher Bernie says for {between(8, 12)} people ask for the {between(4, 6)} rib on the bone, and give him ten
    days. im on his old price list, customer {code('BU')}. Cath doesnt eat beef so always a chicken too
  - >-
    tennis elbow strap is the size {between(2, 4)}, the gel one. chemist Dot says no ibuprofen with my other stuff,
    only the cream. loyalty card has £{between(7, 19)} on it, she reckons it never expires
  - >-
    orchard share: our tree is row {between(3, 9)} no {between(11, 30)}, a russet. £{between(30, 45, 5)} a year and
    Edna pays every other year, hers next. pressing is £{between(1, 3)} a bottle and i only ever want
    {between(12, 24, 6)}
  - >-
    sold the rowing machine to Cyril on tick, £{between(160, 240, 20)}. had £{between(40, 80, 20)}, rest when his
    bonus comes, less £{between(10, 20, 5)} as the screen flickers. dont chase him, he's mortified enough
  - >-
    locksmith Ernie says the back door is a {pick('35/45', '40/50')} cylinder and copies need card {code('KY')},
    £{between(9, 16)} each. Gail has one and so does the old cleaner, who i dont want asked for it
  - >-
    cake woman Hattie does a {between(8, 10)} inch for £{between(38, 56, 2)}, wants 3 weeks. lemon for me, coffee for
    the office, never fondant. she owes me a free one after the collapse. no occasion, just saw her
  - >-
    curtains: drop is {between(208, 232)} in the front room, {between(131, 152)} upstairs, pencil pleat, blackout only
    upstairs. Jo-Anne sews for £{between(30, 45, 5)} a width and has {between(2, 5)}m of my lining left over. one day
  - >-
    metal detecting with Horace, dont laugh. farmer wants £{between(5, 10)} a visit and half of anything over
    £{between(100, 300, 50)}, top field only, never in lambing. permit no {code('MD')}. found a ring pull
  - >-
    old school lot want a reunion year after next. Kath holds the kitty, ive put in £{between(20, 40, 5)} for me and
    the same for Lil, who'll pay me back. anywhere but the golf club, and Lionel isnt to be invited
  - >-
    tree surgeon Monty looked at the ash. fine for now, £{between(380, 520, 20)} to crown it when needed,
    £{between(50, 80, 10)} less if we keep the wood. its protected, order {code('TP')}, so council first, always
