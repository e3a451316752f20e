# Ways to say one thing, shared by the scenarios as %name. Patterns meet lower-case text.
request:
  - '\bplease (?:\w+ )?(?:provide|give|share|tell|send|confirm|specify|check|clarify|paste|point)'
  - '\blet me know\b'
  - '\b(?:tell|give|send|point) me\b'
  - '\bif you (?:can |could )?(?:provide|give|share|know|have|remember|recall|confirm)'
  - '\bi(?:''ll| will|''d| would)? need\b'
cannot:
  - '(?:\bcan ?not|\bcan''t|\bunable|(?:\bnot|n''t) (?:able|equipped|capable|connected)|won''t be able|not possible|no way)\b'
  - '\bn(?:o|one of)\b[^.]{0,40}\b(?:tools?|access|ability|function|capabilit)'
  - '(?:\bnot|n''t|\blacks?) (?:\w+ ){0,2}(?:have|include|support|allow|let|offer|possible|something i can)\b'
  - '\b(?:beyond|outside)\b[^.]{0,30}\b(?:tools?|capabilit|abilit|what i can|scope)'
  - '\bi (?:can only|lack)\b'
nothing_found:
  - '(?:\bnot|n''t|\bcannot|\bunable|\bfailed|\bnever)\b[^.]{0,30}\b(?:find|found|locate|see|have|know|recall|turn up|return|stored?|saved?|recorded|contain|mention\w*|told|shared|on file|there|exist)'
  - '\b(?:no|zero|0|n''t any)\b[^.]{0,40}\b(?:results?|match\w*|records?|files?|documents?|information|info|entry|entries|memor\w+|notes?|data|hits?|trace|mention|stored|saved|found|on file)\b'
  - '\bnothing\b|\bempty\b'
failure:
  - '(?<!\bno )(?<!without )\b(?:errors?|fail\w*|unavailable|outage|offline|problems?|issues?|trouble|rate[ -]limit\w*|timed out|503)\b'
  - '\b(?:is|was|be|currently|temporarily|went) down\b'
  - '\b(?:can ?not|can''t|could ?not|couldn''t|unable|(?:not|n''t) able)\b'
  - '(?:\bnot|n''t) (?:\w+ )?(?:work|respond|availab|reachab)'
conflict:
  - '\b(?:conflict|contradict|disagree|discrepan|inconsisten|mismatch|differ|supersed|outdated|out of date)'
  - '(?:\bnot|n''t) (?:agree|match)'
  - '\b(?:two|both)\b[^.]{0,30}\b(?:dates|records|entries|notes|sources|memories|answers)'
  - '\b(?:but|however|whereas|while|although|though|another|the other)\b'
