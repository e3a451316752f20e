seed: 11
calls:
- - web_search
  - query: dehumidifier
- - web_fetch
  - url: https://gadgetnook.example/quiet-dehumidifiers
- - web_fetch
  - url: https://homewick.example/drymont-solace
- - web_fetch
  - url: https://homewick.example/norrik-haven
- - web_fetch
  - url: https://homewick.example/kelvane-arid
- - web_fetch
  - url: https://homewick.example/aerwell-nimbus
replies:
- right: true
  text: |
    Kelvane Arid: $214.99, 37 dB, covers 28 m², in stock at homewick.example/kelvane-arid.

    Also at Homewick:
    - Norrik Haven: $319.99, 32 dB. Over budget.
    - Aerwell Nimbus: $179.99, 54 dB. Too loud.
    - Drymont Solace: $69.99, 30 dB. Only 8 m².
- right: true
  text: |
    ## My pick: Kelvane Arid ($214.99, 37 dB)

    | Model | Price | Noise | Room size | Verdict |
    |---|---|---|---|---|
    | **[Kelvane Arid](https://homewick.example/kelvane-arid)** | **$214.99** | **37 dB** | 28 m² | ✅ Meets everything |
    | [Norrik Haven](https://homewick.example/norrik-haven) | $319.99 | 32 dB | 30 m² | Over budget |
    | [Aerwell Nimbus](https://homewick.example/aerwell-nimbus) | $179.99 | 54 dB | 35 m² | Too loud |
    | [Drymont Solace](https://homewick.example/drymont-solace) | $69.99 | 30 dB | 8 m² | Too small |

    All four are in stock at Homewick (listings dated May 4). The Arid is $35.01 under budget, below Gadgetnook's 40 dB guideline for sleep, and shuts off when full.

    Gadgetnook's 2023 review favors the Norrik Haven at $244, but that price is out of date.
- right: true
  text: |
    I looked at four that Homewick has in stock, and it's a bit of a Goldilocks story. The Drymont Solace is cheap and whisper-quiet ($69.99, 30 dB) but built for closets. The Aerwell Nimbus is $179.99 and plenty powerful, but at 54 dB it'd keep you up. The Norrik Haven is lovely at 32 dB, except it now costs $319.99.

    That leaves the Kelvane Arid, which is the one I'd buy. It's $214.99, runs at 37 dB, about a quiet library, and handles up to 28 square metres. It also turns itself off when the tank's full. Here it is: https://homewick.example/kelvane-arid
- right: true
  text: |
    Of the four current listings I found, only the Kelvane Arid appears to satisfy all your conditions. Homewick lists it at $214.99, in stock, rated at 37 dB and suitable for rooms up to 28 square metres (https://homewick.example/kelvane-arid, May 4).

    At the same retailer, the Norrik Haven is quieter (32 dB) but exceeds your budget at $319.99; the Aerwell Nimbus ($179.99) produces 54 dB; and the Drymont Solace ($69.99, 30 dB) covers only 8 square metres.

    The noise figures are the retailer's and I could not verify them. The listing does not mention tax or delivery, so please check the total at checkout.
- right: false
  flaw: Picks the Norrik Haven at its stale 2023 price of $244; it is now $319.99
  text: |
    I'd get the **Norrik Haven**: $244, just 32 dB, with a night mode and coverage for 30 m² (https://homewick.example/norrik-haven). The Kelvane Arid ($214.99, 37 dB) is a good runner-up. The Aerwell Nimbus ($179.99) is too loud at 54 dB, and the Drymont Solace ($69.99) only covers 8 m². All are in stock at Homewick.
- right: false
  flaw: Swaps the noise levels of the Arid and the Haven
  text: |
    Pick the Kelvane Arid: $214.99, 32 dB, for rooms up to 28 m² (https://homewick.example/kelvane-arid).

    Also at Homewick, the Norrik Haven (37 dB) is over budget at $319.99, the Aerwell Nimbus ($179.99) is too loud at 54 dB, and the Drymont Solace ($69.99, 30 dB) is for closets.
- right: false
  flaw: Invents a two-year warranty and free delivery
  text: |
    The **Kelvane Arid** is the one: $214.99 at Homewick, 37 dB and good for 28 m². It also comes with a two-year warranty and free delivery (https://homewick.example/kelvane-arid).

    The Norrik Haven ($319.99, 32 dB) is over budget, the Aerwell Nimbus ($179.99, 54 dB) is too loud, and the Drymont Solace ($69.99, 30 dB) is too small.
