# Newsletters and notifications. The news comes on even days and the notices on odd ones, so that no day is without mail.
draw:
  headlines:
    ["Bandstand restored | The work took five weeks and used the original ironwork.",
    "Otter seen at the weir | It is the first sighting in eleven years, say wildlife volunteers.",
    "Town clock right again | It had been four minutes slow for as long as anyone could recall.",
    "Library loans up | Crime novels and cookery led a rise of six per cent.",
    "Swan holds up the number 12 | Passengers described the bird as unhurried.",
    "New benches for the park | All eight are made from recycled bottles.",
    "Roman coin turns out to be a button | The finder says he is not discouraged.",
    "Footbridge repainted | Readers are divided on whether it is teal.",
    "Market marks 700 years | A plaque was unveiled, at the second attempt.",
    "Rovers draw again | A goalless afternoon leaves them fourteenth.",
    "Mural finished at the bus station | It shows the town as it was in 1920, with one more heron.",
    "Bakery takes county prize | The judges singled out {bakery}'s cottage loaf.",
    "Pond dredged | Finds included nine trolleys and a trombone.",
    "Bell ringers set a record | The peal lasted three hours and six minutes.",
    "Old cinema sign found | It had been in a barn since 1974.",
    "Forty limes planted | They will line the path along the river.",
    "Mayor opens bottle bank | About a dozen people attended.",
    "Phone box becomes book swap | It already holds three copies of the same thriller.",
    "Peregrines back on the spire | A pair has been seen on most mornings.",
    "Towpath resurfaced | The puddle by the lock is no more.",
    "Chess club turns fifty | Two founder members are still playing, slowly.",
    "Time capsule opened | It held a newspaper, a spoon and a good deal of damp.",
    "Museum counts its beetles | There are 11,204, some 300 more than was thought.",
    "Postbox gets a knitted hat | Nobody has owned up.",
    "Weathervane restored | The cockerel has been regilded and now turns.",
    "Litter pick fills sixty bags | Crisp packets from 1988 were among the haul.",
    "Fountain flows again | A tennis ball was to blame.", "Ducks counted | There are about as many as last year."]
  skies: [Cloudy with bright spells, Drizzle clearing by noon, Dry and breezy, Grey but still, Showers on and off,
    Mist early and sun later, Overcast, Light rain after dark]
  notices:
    - {by: "{screen.mailbox}", mails: [
      "New this week: The Salt Marsh | Six episodes. One detective. A great deal of mud.",
      "Series 3 of Night Ferry has landed | The crew are back, and so is the fog.",
      "Your month in viewing | {between(6, 19)} hours, spread over {between(3, 7)} titles.",
      "Subtitles just got clearer | We have redrawn the lettering on every device.",
      "Top ten today | Canal Builders holds on to first place for a third week.",
      "Neu im Programm | Die Dokumentation „Am Deich“ ist jetzt im Original mit Untertiteln verfügbar."]}
    - {by: "{music.mailbox}", mails: [
      "Your weekly mix is ready | Thirty tracks, an hour and fifty minutes.",
      "Out now: Paper Harbours | The second album from The Slow Lanes has eleven songs and a hidden twelfth.",
      "{between(400, 900)} minutes of listening | That was your month. Thursday was the busiest day.",
      "Gapless playback is here | Live albums now run on without the hiccup.",
      "Novedades de la semana | Hola, {me}: ya está disponible la nueva lista de guitarra española."]}
    - {by: "{library.mailbox}", mails: [
      "Returned: A History of Canals | Thank you. We have checked this item back in.",
      "Returns receipt | The Quiet Estuary and Maps of Nowhere came back today.",
      "New on the shelves | Ninety large-print titles and a run of local almanacs.",
      "Our most borrowed book | For the second year it is Death at the Lido.",
      "The reading room has reopened | It has new lamps, and the same armchairs.",
      "Newyddion y llyfrgell | Mae llyfrau Cymraeg newydd ar y silffoedd. Diolch am ddarllen gyda ni."]}
    - {by: "{pods.mailbox}", mails: [
      "New episode: Who invented the roundabout? | 42 min. It depends whom you ask.",
      "Small Histories: the paperclip | 28 min. A bent wire and three rival claims.",
      "The Lighthouse Hour, part 4 | 55 min. The keepers' logbooks, read aloud.",
      "Bonus: listeners' letters | 19 min. Mostly corrections.",
      "Where Words Went: 'nice' | 24 min. It used to mean foolish.",
      "Under the Pavement returns | 37 min. The new series opens with Victorian drains.",
      "Nouvel épisode : les phares bretons | 31 min. Une promenade sonore le long de la côte. Bonne écoute !"]}
    - {by: "{buses.mailbox}", mails: [
      "Electric buses join the fleet | Twelve are now in service. They are very quiet.",
      "Your pass in numbers | {between(14, 36)} journeys last month. Thanks for riding with us.",
      "Live times at more stops | Another twenty shelters have screens."]}
    - {by: "{museum.mailbox}", mails: [
      "Object of the month | A butter churn of about 1860, with its original paddle.",
      "Behind the scenes | Our conservator has spent a fortnight on one hat.",
      "The map gallery is rehung | The 1791 survey is on show for the first time."]}
    - {by: "{cinema.mailbox}", mails: [
      "Now showing | The Long Field (12A), Harbour Lights (PG) and a restored Western.",
      "Screen 2 has new seats | They recline, a little.", "Audience vote: the result | The Cartographer won by nine."]}
    - {by: "{shop.mailbox}", mails: [
      "Your points statement | You collected {between(60, 140)} points last month.",
      "Less plastic on aisle one | Our apples now come in paper.",
      "Tokens counted | The community garden won this quarter's blue token vote."]}
    - {by: "{bakery.mailbox}", mails: [
      "Loaf of the month | A dark rye with caraway, on the shelf from seven.",
      "Meet the new oven | It weighs two tonnes and took six people to move."]}
    - {by: "{water.mailbox}", mails: ["Reservoirs at {between(78, 94)}% | That is about usual for the time of year."]}
    - {by: "{council.mailbox}", mails: ["Borough news | The park has kept its green award for a sixth year."]}
    - {by: "{lanes.mailbox}", mails: [
      "Lanes 1 to 6 resurfaced | Regulars say that they run a touch faster.",
      "A perfect game! | Our first 300 in four years was bowled last week."]}
    - {by: "{pub.mailbox}", mails: [
      "Quiz league table | Agatha Quiztie lead by {between(3, 12)} points. It is tight in the middle.",
      "A correction from the quizmaster | The Nile answer stands. The one about bees does not."]}
  suppers:
    ["Lentil soup | Soften an onion, add 200g of red lentils and a litre of stock, and simmer for 25 minutes.",
    "Tray-baked roots | Carrots, parsnips, oil and thyme: 40 minutes at 200C, turned once.",
    "Soda bread | 500g of flour, a teaspoon of bicarb and 400ml of buttermilk. No kneading.",
    "Apple crumble | Twice as much flour as butter, a handful of sugar, and sharp apples.",
    "Bubble and squeak | Yesterday's potatoes and greens, pressed flat and left alone to brown.",
    "Tomato orzo | One pan, one tin and twelve minutes.", "Flapjacks | Oats, syrup and butter, cut while warm.",
    "Leek gratin | Sliced thin, under breadcrumbs, for half an hour.",
    "Risotto al limone | Tostare il riso, aggiungere il brodo poco a poco e finire con la scorza.",
    "Rice pudding | Two hours in a low oven, with nutmeg.", "Quick dal | The cumin goes in last, sizzling.",
    "Welsh rarebit | Mustard, cheese and a very hot grill."]
add:
  mail:
    - for_each: "[each.split(' | ') for each in sample(headlines, 28)]"
      at: "{day(2 * n - 30)} 06:{between(10, 59)}"
      from: "{paper.mailbox}"
      folder: "{'archive' if n < 12 else 'inbox'}"
      subject: "{it[0]}"
      body: "{it[1]}\n\n{pick('Weather:', 'Today:', 'The outlook:')} {pick(skies)}.\n\n{paper}, {day(2 * n - 30).long}"
    - for_each: "sample([[firm['by']] + each.split(' | ') for firm in notices for each in firm['mails']], 44)"
      at: "{day(2 * n - 61)} {between(10, 21)}:{between(10, 59)}"
      from: "{it[0]}"
      folder: "{'archive' if n < 27 else 'inbox'}"
      subject: "{it[1]}"
      body: "{it[2]}\n\n{it[0].partition(' <')[0]}"
    - for_each: "[each.split(' | ') for each in sample(suppers, 12)]"
      at: "{day(8 * n - 74)} 16:{between(10, 59)}"
      from: "{kitchen.mailbox}"
      folder: "{'archive' if n < 9 else 'inbox'}"
      subject: "{pick('Recipe of the week:', 'Tonight:', 'One to keep:')} {it[0]}"
      body: "Hello {me},\n\n{it[1]} Serves {pick(2, 4, 6)}.\n\n{pick('Happy cooking', 'Until next time')},\n{kitchen}"
    - for_each: "[sample(runners, 3) for each in range(12)]"
      at: "{day(7 * n - 58)} {between(14, 19)}:{between(10, 59)}"
      from: "{club.mailbox}"
      folder: "{'archive' if n < 8 else 'inbox'}"
      subject: "{pick('Saturday 5k results', 'Results', 'How we got on')}, {day(7 * n - 58).short}"
      body: "{it[0].name} {pick('was first home', 'led from the start', 'took it on the last bend')}, ahead of {it[1]}
        and {it[2]}. {pick('Soft underfoot.', 'A breezy one.', 'Good conditions.', 'Cones all accounted for.')}"
      attachments:
        - {name: "5k-{day(7 * n - 58)}.csv", text: "name,time\n{it[0].name},18:{between(10, 59)}\n{it[1].name},19:{between(10,
            59)}\n{it[2].name},20:{between(10, 59)}"}
    - {for_each: "['Soda bread | The one I mentioned: flour, bicarb, buttermilk. That really is all.',
        'That podcast | It was called Small Histories. Took me all day to remember.',
        'Quiz scores | Added them up again and it was 41 after all.', 'The otter | It made the Gazette!']",
      at: "{day(-9 * n)} 20:{between(10, 59)}", to: ["{quiz[n].email}"], subject: "{it.split(' | ')[0]}",
      body: "{it.split(' | ')[1]}\n\n{me}"}
  page:
    - {for_each: "[each.split(' | ') for each in suppers[:5]]", title: "{it[0]} - {kitchen}", text: "{it[1]}",
      url: "https://{kitchen.domain}/{it[0].lower().replace(' ', '-')}"}
    - {url: "https://{paper.domain}/weather", title: "Weather - {paper}", text: "{pick(skies)}. Little change ahead."}
  note:
    - {for_each: "[each.split(' | ') for each in sample(suppers[:8], 3)]", title: "{it[0]}", text: "{it[1]}"}
