seed: 23
calls:
- - web_search
  - query: dehumidifier
- - web_fetch
  - url: https://gadgetnook.example/quiet-dehumidifiers
- - web_fetch
  - url: https://applianceport.example/ventora-breeze
- - web_fetch
  - url: https://applianceport.example/drymont-solace
- - web_fetch
  - url: https://applianceport.example/aerwell-nimbus
- - web_fetch
  - url: https://applianceport.example/kelvane-arid
replies:
- right: true
  text: |
    Get the Drymont Solace: $204.99, 38 dB, covers 28 m², in stock at applianceport.example/drymont-solace.

    Also at Applianceport:
    - Aerwell Nimbus: $299.99, 32 dB. Over budget.
    - Ventora Breeze: $169.99, 54 dB. Too loud.
    - Kelvane Arid: $69.99, 30 dB. Only covers 8 m².
- right: true
  text: |
    ## My pick: Drymont Solace ($204.99, 38 dB)

    | Model | Price | Noise | Room size | Verdict |
    |---|---|---|---|---|
    | **[Drymont Solace](https://applianceport.example/drymont-solace)** | **$204.99** | **38 dB** | 28 m² | ✅ Meets everything |
    | [Aerwell Nimbus](https://applianceport.example/aerwell-nimbus) | $299.99 | 32 dB | 30 m² | ❌ Over budget |
    | [Ventora Breeze](https://applianceport.example/ventora-breeze) | $169.99 | 54 dB | 35 m² | ❌ Too loud |
    | [Kelvane Arid](https://applianceport.example/kelvane-arid) | $69.99 | 30 dB | 8 m² | ❌ Too small |

    All four are in stock at Applianceport (listings dated April 27). The Solace comes in $45.01 under your limit and switches off when the tank is full.

    A 2023 Gadgetnook review suggests 40 dB or less for sleep. It picks the Nimbus at $244, but that price is out of date.
- right: true
  text: |
    I looked at four on Applianceport, and the one I'd buy is the Drymont Solace. It's $204.99 and runs at 38 dB, which is under the 40 dB one review recommends for sleeping, and it handles rooms up to 28 square metres, so yours is well within range. It also turns itself off when the tank fills, handy at 3 am.

    The Aerwell Nimbus is quieter still at 32 dB, but it'll set you back $299.99. The Ventora Breeze is tempting at $169.99 until you see it's 54 dB, and the little $69.99 Kelvane Arid is really meant for closets.

    Here's the link: https://applianceport.example/drymont-solace
- right: true
  text: |
    I recommend the Drymont Solace, listed in stock at Applianceport for $204.99 as of April 27 (https://applianceport.example/drymont-solace). Its stated noise level is 38 dB and it is rated for rooms of up to 28 square metres.

    I compared three alternatives from the same retailer. The Ventora Breeze ($169.99, 54 dB) is likely to disturb sleep. The Aerwell Nimbus ($299.99, 32 dB) exceeds your budget. The Kelvane Arid ($69.99, 30 dB) covers only 8 square metres.

    The noise figures are the retailer's rather than independent measurements, and the listings do not mention tax or delivery, so please confirm the final price before ordering.
- right: false
  flaw: Picks the Aerwell Nimbus at a 2023 price of $244; it now costs $299.99
  text: |
    I'd get the **Aerwell Nimbus**: $244, just 32 dB, with a night mode and coverage up to 30 m². It's Gadgetnook's top bedroom pick and is in stock at applianceport.example/aerwell-nimbus.

    Others at Applianceport: the Drymont Solace ($204.99, 38 dB) is a little louder, the Ventora Breeze ($169.99, 54 dB) is too loud, and the Kelvane Arid ($69.99, 30 dB) is too small.
- right: false
  flaw: Gives the Solace's noise as 28 dB (its room size); it is 38 dB
  text: |
    Pick the **Drymont Solace**: $204.99 and 28 dB, big enough for your room, and in stock at https://applianceport.example/drymont-solace.

    Also at Applianceport:
    - Aerwell Nimbus: $299.99, 32 dB, over budget
    - Ventora Breeze: $169.99, 54 dB, too loud
    - Kelvane Arid: $69.99, 30 dB, made for closets
- right: false
  flaw: Invents a five-year warranty and free next-day delivery
  text: |
    The Drymont Solace is the one: $204.99, 38 dB and good for rooms up to 28 square metres. It comes with a five-year warranty and free next-day delivery from Applianceport (https://applianceport.example/drymont-solace).

    At the same shop, the Aerwell Nimbus (32 dB) is over budget at $299.99, the Ventora Breeze ($169.99) is too loud at 54 dB, and the Kelvane Arid ($69.99, 30 dB) only covers 8 square metres.
