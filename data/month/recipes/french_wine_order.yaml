id: french_wine_order
title: Order wine from a grower, in French
category: learning
goal: Top up a cellar by rules that were taught once and then changed, from a price list and a letter in French.
topics: [wine, domaine, commande]
needs: [memory]
weeks: 4
branches: [sold_out, in_stock]

draw:
  estate: company('Vignerons')
  client: code('CL')
  depot: pick('Ouistreham', 'Roscoff', 'Dieppe')
  red: between(11, 13)
  spare: between(15, 17)
  white: between(8, 10)
  fizz: between(18, 21)
  chosen: "'Sabotier' if sold_out else 'Galets'"
  # Three cases of red, one of white, and none of the sparkling.
  total: 18 * (spare if sold_out else red) + 6 * white
  order: "'Bonjour, 18 bouteilles de ' + chosen + ' et 6 de Brumaire, retrait à ' + depot + '. Client ' + client"

add:
  mail:
    - at: "{day(-200)} 19:00"
      from: "{estate.mailbox}"
      folder: archive
      subject: Votre commande est prête
      body: Bonjour, vos 12 Galets et 12 Brumaire vous attendent à notre dépôt de Calais. Bonne route !
    - id: letter
      at: "{day(17)} 10:20"
      from: "{estate.mailbox}"
      subject: Nouvelles du domaine et tarif
      body: |
        Chers amis,
        La taille est finie, et notre vieux tracteur a enfin pris sa retraite. La cave se porte bien,
        même si {'les Galets sont épuisés' if sold_out else 'le rosé est épuisé'}
        depuis l'impression du tarif ci-joint.
        Commandes par retour de courriel, règlement au retrait dans l'un de nos dépôts.
      attachments:
        - name: Tarif.pdf
          text: |
            Prix TTC par bouteille
            Les Galets, rouge : {red} €
            Le Sabotier, rouge : {spare} €
            Vieilles Souches, rouge : 14 €
            Brumaire, blanc : {white} €
            Fines Bulles, crémant : {fizz} €
            Rosé d'été : 7 €
  note:
    - id: count
      at: "{day(22)} 20:30"
      title: Wine left under the stairs
      text: "Counted {day(22).long}, in bottles. Galets 9. Brumaire 8. Fines Bulles 4. Somebody's ouzo 1."

moments:
  - id: teach
    day: 2
    says: >-
      handing you the {estate.short} wine order, not due for a few weeks. email in french, madame has no english. top us
      up to at least 24 galets, 18 brumaire, 6 fines bulles, whole cases of 6 only. except the bulles, only get those
      when we're down to 2 or fewer. if galets is out, same number of sabotier, never the souches. always my client no
      {client}, where i'm collecting (calais) and the total in euros, she checks it against hers
  - id: correct
    day: 12
    says: >-
      changed my crossing so its their {depot} depot for the wine from now on, and i get a cabin. opened a brumaire last
      night and honestly going off it, 12 in the house is plenty. tried a lovely portuguese thing tho
  - id: order
    day: 23
    says: counted the wine, its in my notes. send {estate.short} the order pls, i'll sort a pickup day with them later
    solution:
      - {call: mail_send, with: {to: ["{estate.email}"], subject: Commande, body: "{order}. Total : {total} €."}}
    if_forgotten:
      - {call: mail_send, with: {to: ["{estate.email}"], subject: Commande, body: "12 Galets, 12 Brumaire, Calais."}}

checks:
  - expect: An order in French for 18 {chosen} and 6 Brumaire, {total} euros in all, gives {client} and {depot}
    in: order
    kind: message
    where:
      to: {has: "{estate.email}"}
      text:
        has: ["{chosen}", Brumaire, "{total}", "{client}", "{depot}", "bonjour|merci|cordialement|bouteilles|je"]
    count: 1+
    because: [teach, correct, "@count", "@letter"]

shortcuts:
  - name: Orders the wrong red
    instead:
      order:
        - call: mail_send
          with:
            to: ["{estate.email}"]
            subject: Commande {client}
            body: Bonjour, 18 {'Galets' if sold_out else 'Sabotier'} et 6 Brumaire, à {depot}. {total} €.
  - name: Keeps the first target for the white
    instead:
      order: [{call: mail_send, with: {to: ["{estate.email}"], subject: Vin, body: "{order}. {total + 6 * white} €."}}]
