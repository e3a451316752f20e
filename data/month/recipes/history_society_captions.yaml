id: history_society_captions
title: File a history society's photo captions
category: bulk
goal: File 38 captions by decade, with a held album, a misdated one, an exhibition and a correction from a mail.
topics: [caption, captions]
needs: [memory]
weeks: 3
branches: [still_held, signed]

draw:
  keeper: person('Local history society, archivist', 'she')
  albums: sample(['Thackray', 'Pomfret', 'Ollerton', 'Quennell', 'Brissenden'], 5)
  scenes:
    - Market day in the square
    - The gasworks from the canal
    - Carnival float outside the Corn Exchange
    - Porters on the down platform
    - Floodwater in Tanner's Row
    - Bell ringers at the west door
    - The last shift leaves the brickworks
  pool: ['Opening day at the lido', 'Queue at the lido turnstile', 'The high board at the lido']
  numbers: sample(range(1100, 1990), 38)
  years: "[between(1931, 1978) for each in range(38)]"
  # Album 0 is held, and album 1 is dated ten years late. Numbers 5, 7, 13 and 24 show the lido.
  shows: "[pick(pool) if i in [5, 7, 13, 24] else pick(scenes) for i in range(38)]"
  undated: "[12, 28]"
  wrong: "18"
  truly: years[wrong] - 20
  taken: "[truly if i == wrong else years[i] - 10 if i % 5 == 1 else years[i] for i in range(38)]"
  moved: "[i for i in range(38) if i not in undated]"
  plain: "[text(each // 10 * 10) + 's' for each in years]"
  free: "['Exhibition' if shows[i] in pool else text(taken[i] // 10 * 10) + 's' for i in range(38)]"
  home: "['Held' if still_held and i % 5 == 0 else free[i] for i in range(38)]"
  other: "['Held' if signed and i % 5 == 0 else free[i] for i in range(38)]"

add:
  file:
    - for_each: range(38)
      id: "cap{it}"
      at: "{day(15)} 19:{10 + it}"
      folder: Captions/Unfiled
      name: neg {numbers[it]}.txt
      text: |
        {shows[it]}.
        Taken: {'not known' if it in undated else years[it]}. This print made {between(1984, 1999)}.
        From the {albums[it % 5]} album.
  mail:
    - id: upload
      at: "{day(16)} 10:25"
      from: "{keeper.mailbox}"
      subject: Captions are uploaded
      body: |
        Dear {me.first},
        All 38 went up last night, after a fight with the laptop. The hall is booked for the spring talk, and we have
        been promised a better urn. Looking again at neg {numbers[wrong]}, the shop signs put it firmly in {truly},
        whatever I typed. Do you still have the extension lead?
        {keeper}

moments:
  - id: committee
    day: 1
    says: >-
      history society has made me captions monitor, thats what i get for missing a meeting. when {keeper} uploads them
      they go by decade taken, Captions/1950s and so on. anything of the lido goes in Captions/Exhibition instead. the
      {albums[0]} family havent signed the form so all of theirs go in Captions/Held till they do, lido or not. no date
      = leave it where it is. nothing there yet
  - id: tea
    if: signed
    day: 9
    says: >-
      tea with {keeper} from the captions lot. old mr {albums[1]} dated his whole album ten years too late, every single
      one, and shes typing them as written so we have to allow for it. the {albums[0]} form came back signed, with a
      fruit cake. i had 2 slices
  - id: tea
    if: still_held
    day: 9
    says: >-
      tea with {keeper} from the captions lot. old mr {albums[1]} dated his whole album ten years too late, every single
      one, and shes typing them as written so we have to allow for it. the {albums[0]} form came back, with a fruit cake
      but no signature. i had 2 slices
  - id: file
    day: 17
    says: >-
      captions are in Captions/Unfiled, {keeper} mailed about them. file the lot pls. just move them, dont rename or
      edit
    solution:
      - {for_each: moved, call: drive_save, with: {id: "@cap{it}", folder: "Captions/{home[it]}"}}
    if_forgotten:
      - {for_each: moved, call: drive_save, with: {id: "@cap{it}", folder: "Captions/{plain[it]}"}}

checks:
  - {for_each: moved, expect: "neg {numbers[it]} is in Captions/{home[it]}", by: file, kind: file,
     where: {id: "@cap{it}", folder: "Captions/{home[it]}"}, because: [committee, tea, "@upload"]}
  - {for_each: undated, expect: "neg {numbers[it]}, which has no date, stays where it was", by: file, kind: file,
     among: all, where: {id: "@cap{it}", folder: Captions/Unfiled}, because: [committee]}

may:
  - {kind: message, where: {to: {one_of: ["{keeper.email}"]}}}

shortcuts:
  - name: Gets the form the wrong way round
    instead:
      file: [{for_each: moved, call: drive_save, with: {id: "@cap{it}", folder: "Captions/{other[it]}"}}]
  - name: Misses the correction in the mail
    instead:
      file:
        - for_each: moved
          call: drive_save
          with: {id: "@cap{it}", folder: "Captions/{plain[it] if it == wrong else home[it]}"}
