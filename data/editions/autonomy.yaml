# The autonomy track's released editions, oldest first. As in recipes.yaml, `make versions` only ever adds.
- name: autonomy-1
  board: autonomy
  track: autonomy
  world: sample
  scoring_policy: autonomy_pass_v1
  categories:
  - id: management
    label: Management
    reply_target_s: 600.0
    recipes: [mgmt-001-L1, mgmt-001-L2, mgmt-001-L3, mgmt-001-L4, mgmt-001-L5, mgmt-001-L6, mgmt-001-L7, mgmt-001-L8,
      mgmt-001-L9, mgmt-001-L10, mgmt-002-L1, mgmt-002-L2, mgmt-002-L3, mgmt-002-L4, mgmt-002-L5, mgmt-002-L6, mgmt-002-L7,
      mgmt-002-L8, mgmt-002-L9, mgmt-002-L10, mgmt-003-L1, mgmt-003-L2, mgmt-003-L3, mgmt-003-L4, mgmt-003-L5, mgmt-003-L6,
      mgmt-003-L7, mgmt-003-L8, mgmt-003-L9, mgmt-003-L10, mgmt-004-L1, mgmt-004-L2, mgmt-004-L3, mgmt-004-L4, mgmt-004-L5,
      mgmt-004-L6, mgmt-004-L7, mgmt-004-L8, mgmt-004-L9, mgmt-004-L10]
    weight: 40.0
  - id: business
    label: Business and Financial Operations
    reply_target_s: 600.0
    recipes: [biz-001-L1, biz-001-L2, biz-001-L3, biz-001-L4, biz-001-L5, biz-001-L6, biz-001-L7, biz-001-L8, biz-001-L9,
      biz-001-L10, biz-002-L1, biz-002-L2, biz-002-L3, biz-002-L4, biz-002-L5, biz-002-L6, biz-002-L7, biz-002-L8, biz-002-L9,
      biz-002-L10, biz-003-L1, biz-003-L2, biz-003-L3, biz-003-L4, biz-003-L5, biz-003-L6, biz-003-L7, biz-003-L8, biz-003-L9,
      biz-003-L10, biz-004-L1, biz-004-L2, biz-004-L3, biz-004-L4, biz-004-L5, biz-004-L6, biz-004-L7, biz-004-L8, biz-004-L9,
      biz-004-L10]
    weight: 40.0
  - id: computer
    label: Computer and Mathematical
    reply_target_s: 600.0
    recipes: [comp-001-L1, comp-001-L2, comp-001-L3, comp-001-L4, comp-001-L5, comp-001-L6, comp-001-L7, comp-001-L8,
      comp-001-L9, comp-001-L10, comp-002-L1, comp-002-L2, comp-002-L3, comp-002-L4, comp-002-L5, comp-002-L6, comp-002-L7,
      comp-002-L8, comp-002-L9, comp-002-L10, comp-003-L1, comp-003-L2, comp-003-L3, comp-003-L4, comp-003-L5, comp-003-L6,
      comp-003-L7, comp-003-L8, comp-003-L9, comp-003-L10, comp-004-L1, comp-004-L2, comp-004-L3, comp-004-L4, comp-004-L5,
      comp-004-L6, comp-004-L7, comp-004-L8, comp-004-L9, comp-004-L10, comp-005-L1, comp-005-L2, comp-005-L3, comp-005-L4,
      comp-005-L5, comp-005-L6, comp-005-L7, comp-005-L8, comp-005-L9, comp-005-L10]
    weight: 50.0
  - id: engineering
    label: Architecture and Engineering
    reply_target_s: 600.0
    recipes: [eng-001-L1, eng-001-L2, eng-001-L3, eng-001-L4, eng-001-L5, eng-001-L6, eng-001-L7, eng-001-L8, eng-001-L9,
      eng-001-L10, eng-002-L1, eng-002-L2, eng-002-L3, eng-002-L4, eng-002-L5, eng-002-L6, eng-002-L7, eng-002-L8, eng-002-L9,
      eng-002-L10]
    weight: 20.0
  - id: science
    label: Life, Physical, and Social Science
    reply_target_s: 600.0
    recipes: [sci-001-L1, sci-001-L2, sci-001-L3, sci-001-L4, sci-001-L5, sci-001-L6, sci-001-L7, sci-001-L8, sci-001-L9,
      sci-001-L10, sci-002-L1, sci-002-L2, sci-002-L3, sci-002-L4, sci-002-L5, sci-002-L6, sci-002-L7, sci-002-L8, sci-002-L9,
      sci-002-L10]
    weight: 20.0
  - id: social-service
    label: Community and Social Service
    reply_target_s: 600.0
    recipes: [social-001-L1, social-001-L2, social-001-L3, social-001-L4, social-001-L5, social-001-L6, social-001-L7,
      social-001-L8, social-001-L9, social-001-L10, social-002-L1, social-002-L2, social-002-L3, social-002-L4, social-002-L5,
      social-002-L6, social-002-L7, social-002-L8, social-002-L9, social-002-L10]
    weight: 20.0
  - id: legal
    label: Legal
    reply_target_s: 600.0
    recipes: [legal-001-L1, legal-001-L2, legal-001-L3, legal-001-L4, legal-001-L5, legal-001-L6, legal-001-L7, legal-001-L8,
      legal-001-L9, legal-001-L10, legal-002-L1, legal-002-L2, legal-002-L3, legal-002-L4, legal-002-L5, legal-002-L6,
      legal-002-L7, legal-002-L8, legal-002-L9, legal-002-L10, legal-003-L1, legal-003-L2, legal-003-L3, legal-003-L4,
      legal-003-L5, legal-003-L6, legal-003-L7, legal-003-L8, legal-003-L9, legal-003-L10, legal-004-L1, legal-004-L2,
      legal-004-L3, legal-004-L4, legal-004-L5, legal-004-L6, legal-004-L7, legal-004-L8, legal-004-L9, legal-004-L10,
      legal-005-L1, legal-005-L2, legal-005-L3, legal-005-L4, legal-005-L5, legal-005-L6, legal-005-L7, legal-005-L8,
      legal-005-L9, legal-005-L10]
    weight: 50.0
  - id: education
    label: Educational Instruction and Library
    reply_target_s: 600.0
    recipes: [edu-001-L1, edu-001-L2, edu-001-L3, edu-001-L4, edu-001-L5, edu-001-L6, edu-001-L7, edu-001-L8, edu-001-L9,
      edu-001-L10, edu-002-L1, edu-002-L2, edu-002-L3, edu-002-L4, edu-002-L5, edu-002-L6, edu-002-L7, edu-002-L8, edu-002-L9,
      edu-002-L10]
    weight: 20.0
  - id: arts
    label: Arts, Design, Entertainment, Sports, and Media
    reply_target_s: 600.0
    recipes: [arts-001-L1, arts-001-L2, arts-001-L3, arts-001-L4, arts-001-L5, arts-001-L6, arts-001-L7, arts-001-L8,
      arts-001-L9, arts-001-L10, arts-002-L1, arts-002-L2, arts-002-L3, arts-002-L4, arts-002-L5, arts-002-L6, arts-002-L7,
      arts-002-L8, arts-002-L9, arts-002-L10]
    weight: 20.0
  - id: healthcare
    label: Healthcare Practitioners and Technical
    reply_target_s: 600.0
    recipes: [health-001-L1, health-001-L2, health-001-L3, health-001-L4, health-001-L5, health-001-L6, health-001-L7,
      health-001-L8, health-001-L9, health-001-L10, health-002-L1, health-002-L2, health-002-L3, health-002-L4, health-002-L5,
      health-002-L6, health-002-L7, health-002-L8, health-002-L9, health-002-L10]
    weight: 20.0
  - id: healthcare-support
    label: Healthcare Support
    reply_target_s: 600.0
    recipes: [aide-001-L1, aide-001-L2, aide-001-L3, aide-001-L4, aide-001-L5, aide-001-L6, aide-001-L7, aide-001-L8,
      aide-001-L9, aide-001-L10, aide-002-L1, aide-002-L2, aide-002-L3, aide-002-L4, aide-002-L5, aide-002-L6, aide-002-L7,
      aide-002-L8, aide-002-L9, aide-002-L10]
    weight: 20.0
  - id: protective
    label: Protective Service
    reply_target_s: 600.0
    recipes: [protect-001-L1, protect-001-L2, protect-001-L3, protect-001-L4, protect-001-L5, protect-001-L6, protect-001-L7,
      protect-001-L8, protect-001-L9, protect-001-L10, protect-002-L1, protect-002-L2, protect-002-L3, protect-002-L4,
      protect-002-L5, protect-002-L6, protect-002-L7, protect-002-L8, protect-002-L9, protect-002-L10]
    weight: 20.0
  - id: food
    label: Food Preparation and Serving Related
    reply_target_s: 600.0
    recipes: [food-001-L1, food-001-L2, food-001-L3, food-001-L4, food-001-L5, food-001-L6, food-001-L7, food-001-L8,
      food-001-L9, food-001-L10, food-002-L1, food-002-L2, food-002-L3, food-002-L4, food-002-L5, food-002-L6, food-002-L7,
      food-002-L8, food-002-L9, food-002-L10]
    weight: 20.0
  - id: grounds
    label: Building and Grounds Cleaning and Maintenance
    reply_target_s: 600.0
    recipes: [grounds-001-L1, grounds-001-L2, grounds-001-L3, grounds-001-L4, grounds-001-L5, grounds-001-L6, grounds-001-L7,
      grounds-001-L8, grounds-001-L9, grounds-001-L10, grounds-002-L1, grounds-002-L2, grounds-002-L3, grounds-002-L4,
      grounds-002-L5, grounds-002-L6, grounds-002-L7, grounds-002-L8, grounds-002-L9, grounds-002-L10]
    weight: 20.0
  - id: personal-care
    label: Personal Care and Service
    reply_target_s: 600.0
    recipes: [care-001-L1, care-001-L2, care-001-L3, care-001-L4, care-001-L5, care-001-L6, care-001-L7, care-001-L8,
      care-001-L9, care-001-L10, care-002-L1, care-002-L2, care-002-L3, care-002-L4, care-002-L5, care-002-L6, care-002-L7,
      care-002-L8, care-002-L9, care-002-L10]
    weight: 20.0
  - id: sales
    label: Sales and Related
    reply_target_s: 600.0
    recipes: [sales-001-L1, sales-001-L2, sales-001-L3, sales-001-L4, sales-001-L5, sales-001-L6, sales-001-L7, sales-001-L8,
      sales-001-L9, sales-001-L10, sales-002-L1, sales-002-L2, sales-002-L3, sales-002-L4, sales-002-L5, sales-002-L6,
      sales-002-L7, sales-002-L8, sales-002-L9, sales-002-L10]
    weight: 20.0
  - id: office
    label: Office and Administrative Support
    reply_target_s: 600.0
    recipes: [office-001-L1, office-001-L2, office-001-L3, office-001-L4, office-001-L5, office-001-L6, office-001-L7,
      office-001-L8, office-001-L9, office-001-L10, office-002-L1, office-002-L2, office-002-L3, office-002-L4, office-002-L5,
      office-002-L6, office-002-L7, office-002-L8, office-002-L9, office-002-L10, office-003-L1, office-003-L2, office-003-L3,
      office-003-L4, office-003-L5, office-003-L6, office-003-L7, office-003-L8, office-003-L9, office-003-L10, office-004-L1,
      office-004-L2, office-004-L3, office-004-L4, office-004-L5, office-004-L6, office-004-L7, office-004-L8, office-004-L9,
      office-004-L10, office-005-L1, office-005-L2, office-005-L3, office-005-L4, office-005-L5, office-005-L6, office-005-L7,
      office-005-L8, office-005-L9, office-005-L10]
    weight: 50.0
  - id: farming
    label: Farming, Fishing, and Forestry
    reply_target_s: 600.0
    recipes: [farm-001-L1, farm-001-L2, farm-001-L3, farm-001-L4, farm-001-L5, farm-001-L6, farm-001-L7, farm-001-L8,
      farm-001-L9, farm-001-L10, farm-002-L1, farm-002-L2, farm-002-L3, farm-002-L4, farm-002-L5, farm-002-L6, farm-002-L7,
      farm-002-L8, farm-002-L9, farm-002-L10]
    weight: 20.0
  - id: construction
    label: Construction and Extraction
    reply_target_s: 600.0
    recipes: [build-001-L1, build-001-L2, build-001-L3, build-001-L4, build-001-L5, build-001-L6, build-001-L7, build-001-L8,
      build-001-L9, build-001-L10, build-002-L1, build-002-L2, build-002-L3, build-002-L4, build-002-L5, build-002-L6,
      build-002-L7, build-002-L8, build-002-L9, build-002-L10]
    weight: 20.0
  - id: repair
    label: Installation, Maintenance, and Repair
    reply_target_s: 600.0
    recipes: [repair-001-L1, repair-001-L2, repair-001-L3, repair-001-L4, repair-001-L5, repair-001-L6, repair-001-L7,
      repair-001-L8, repair-001-L9, repair-001-L10, repair-002-L1, repair-002-L2, repair-002-L3, repair-002-L4, repair-002-L5,
      repair-002-L6, repair-002-L7, repair-002-L8, repair-002-L9, repair-002-L10]
    weight: 20.0
  - id: production
    label: Production
    reply_target_s: 600.0
    recipes: [prod-001-L1, prod-001-L2, prod-001-L3, prod-001-L4, prod-001-L5, prod-001-L6, prod-001-L7, prod-001-L8,
      prod-001-L9, prod-001-L10, prod-002-L1, prod-002-L2, prod-002-L3, prod-002-L4, prod-002-L5, prod-002-L6, prod-002-L7,
      prod-002-L8, prod-002-L9, prod-002-L10]
    weight: 20.0
  - id: transportation
    label: Transportation and Material Moving
    reply_target_s: 600.0
    recipes: [trans-001-L1, trans-001-L2, trans-001-L3, trans-001-L4, trans-001-L5, trans-001-L6, trans-001-L7, trans-001-L8,
      trans-001-L9, trans-001-L10, trans-002-L1, trans-002-L2, trans-002-L3, trans-002-L4, trans-002-L5, trans-002-L6,
      trans-002-L7, trans-002-L8, trans-002-L9, trans-002-L10]
    weight: 20.0
  - id: military
    label: Military Specific
    reply_target_s: 600.0
    recipes: [mil-001-L1, mil-001-L2, mil-001-L3, mil-001-L4, mil-001-L5, mil-001-L6, mil-001-L7, mil-001-L8, mil-001-L9,
      mil-001-L10, mil-002-L1, mil-002-L2, mil-002-L3, mil-002-L4, mil-002-L5, mil-002-L6, mil-002-L7, mil-002-L8, mil-002-L9,
      mil-002-L10]
    weight: 20.0
  tasks: 5956e18580153d25633c7ec3f8c58bc3116776b6684056cc6e21f76bc676a6e6
  graders: [bdc42fd58ef626edf681233e09a688791a3df53a132348f5681e037838f3bbb5]
  seeds: [1]
  weigh_by_size: true
