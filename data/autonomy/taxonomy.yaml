# The fields of work and the work activities that tasks are tagged with. The short ids are ours.
attribution: >-
  The skills are the generalized work activities of the O*NET 29.3 Database (https://www.onetcenter.org/database.html)
  by the U.S. Department of Labor, Employment and Training Administration (USDOL/ETA), used under the CC BY 4.0 licence
  (https://creativecommons.org/licenses/by/4.0/). O*NET® is a trademark of USDOL/ETA. HermesBench has selected and
  reformatted this information; USDOL/ETA has not approved, endorsed or tested these changes. The domains are the major
  groups of the 2018 Standard Occupational Classification by the U.S. Bureau of Labor Statistics.
domains:
  - {id: management, code: "11-0000", name: "Management"}
  - {id: business, code: "13-0000", name: "Business and Financial Operations"}
  - {id: computer, code: "15-0000", name: "Computer and Mathematical"}
  - {id: engineering, code: "17-0000", name: "Architecture and Engineering"}
  - {id: science, code: "19-0000", name: "Life, Physical, and Social Science"}
  - {id: social-service, code: "21-0000", name: "Community and Social Service"}
  - {id: legal, code: "23-0000", name: "Legal"}
  - {id: education, code: "25-0000", name: "Educational Instruction and Library"}
  - {id: arts, code: "27-0000", name: "Arts, Design, Entertainment, Sports, and Media"}
  - {id: healthcare, code: "29-0000", name: "Healthcare Practitioners and Technical"}
  - {id: healthcare-support, code: "31-0000", name: "Healthcare Support"}
  - {id: protective, code: "33-0000", name: "Protective Service"}
  - {id: food, code: "35-0000", name: "Food Preparation and Serving Related"}
  - {id: grounds, code: "37-0000", name: "Building and Grounds Cleaning and Maintenance"}
  - {id: personal-care, code: "39-0000", name: "Personal Care and Service"}
  - {id: sales, code: "41-0000", name: "Sales and Related"}
  - {id: office, code: "43-0000", name: "Office and Administrative Support"}
  - {id: farming, code: "45-0000", name: "Farming, Fishing, and Forestry"}
  - {id: construction, code: "47-0000", name: "Construction and Extraction"}
  - {id: repair, code: "49-0000", name: "Installation, Maintenance, and Repair"}
  - {id: production, code: "51-0000", name: "Production"}
  - {id: transportation, code: "53-0000", name: "Transportation and Material Moving"}
  - {id: military, code: "55-0000", name: "Military Specific"}
skills:
  - {id: getting-information, code: 4.A.1.a.1, group: Information Input, name: "Getting Information"}
  - {id: monitoring, code: 4.A.1.a.2, group: Information Input, name: "Monitoring Processes, Materials, or Surroundings"}
  - {id: identifying, code: 4.A.1.b.1, group: Information Input, name: "Identifying Objects, Actions, and Events"}
  - {id: inspecting, code: 4.A.1.b.2, group: Information Input, name: "Inspecting Equipment, Structures, or Materials"}
  - {id: estimating, code: 4.A.1.b.3, group: Information Input, name: "Estimating the Quantifiable Characteristics of Products, Events, or Information"}
  - {id: judging, code: 4.A.2.a.1, group: Mental Processes, name: "Judging the Qualities of Objects, Services, or People"}
  - {id: processing, code: 4.A.2.a.2, group: Mental Processes, name: "Processing Information"}
  - {id: compliance, code: 4.A.2.a.3, group: Mental Processes, name: "Evaluating Information to Determine Compliance with Standards"}
  - {id: analyzing, code: 4.A.2.a.4, group: Mental Processes, name: "Analyzing Data or Information"}
  - {id: deciding, code: 4.A.2.b.1, group: Mental Processes, name: "Making Decisions and Solving Problems"}
  - {id: creating, code: 4.A.2.b.2, group: Mental Processes, name: "Thinking Creatively"}
  - {id: using-knowledge, code: 4.A.2.b.3, group: Mental Processes, name: "Updating and Using Relevant Knowledge"}
  - {id: strategy, code: 4.A.2.b.4, group: Mental Processes, name: "Developing Objectives and Strategies"}
  - {id: scheduling, code: 4.A.2.b.5, group: Mental Processes, name: "Scheduling Work and Activities"}
  - {id: prioritizing, code: 4.A.2.b.6, group: Mental Processes, name: "Organizing, Planning, and Prioritizing Work"}
  - {id: physical-activity, code: 4.A.3.a.1, group: Work Output, name: "Performing General Physical Activities"}
  - {id: handling-objects, code: 4.A.3.a.2, group: Work Output, name: "Handling and Moving Objects"}
  - {id: controlling-machines, code: 4.A.3.a.3, group: Work Output, name: "Controlling Machines and Processes"}
  - {id: operating-vehicles, code: 4.A.3.a.4, group: Work Output, name: "Operating Vehicles, Mechanized Devices, or Equipment"}
  - {id: computers, code: 4.A.3.b.1, group: Work Output, name: "Working with Computers"}
  - {id: specifying, code: 4.A.3.b.2, group: Work Output, name: "Drafting, Laying Out, and Specifying Technical Devices, Parts, and Equipment"}
  - {id: mechanical-repair, code: 4.A.3.b.4, group: Work Output, name: "Repairing and Maintaining Mechanical Equipment"}
  - {id: electronic-repair, code: 4.A.3.b.5, group: Work Output, name: "Repairing and Maintaining Electronic Equipment"}
  - {id: documenting, code: 4.A.3.b.6, group: Work Output, name: "Documenting/Recording Information"}
  - {id: interpreting, code: 4.A.4.a.1, group: Interacting With Others, name: "Interpreting the Meaning of Information for Others"}
  - {id: internal-communication, code: 4.A.4.a.2, group: Interacting With Others, name: "Communicating with Supervisors, Peers, or Subordinates"}
  - {id: external-communication, code: 4.A.4.a.3, group: Interacting With Others, name: "Communicating with People Outside the Organization"}
  - {id: relationships, code: 4.A.4.a.4, group: Interacting With Others, name: "Establishing and Maintaining Interpersonal Relationships"}
  - {id: caring, code: 4.A.4.a.5, group: Interacting With Others, name: "Assisting and Caring for Others"}
  - {id: selling, code: 4.A.4.a.6, group: Interacting With Others, name: "Selling or Influencing Others"}
  - {id: negotiating, code: 4.A.4.a.7, group: Interacting With Others, name: "Resolving Conflicts and Negotiating with Others"}
  - {id: public-contact, code: 4.A.4.a.8, group: Interacting With Others, name: "Performing for or Working Directly with the Public"}
  - {id: coordinating, code: 4.A.4.b.1, group: Interacting With Others, name: "Coordinating the Work and Activities of Others"}
  - {id: team-building, code: 4.A.4.b.2, group: Interacting With Others, name: "Developing and Building Teams"}
  - {id: teaching, code: 4.A.4.b.3, group: Interacting With Others, name: "Training and Teaching Others"}
  - {id: directing, code: 4.A.4.b.4, group: Interacting With Others, name: "Guiding, Directing, and Motivating Subordinates"}
  - {id: coaching, code: 4.A.4.b.5, group: Interacting With Others, name: "Coaching and Developing Others"}
  - {id: advising, code: 4.A.4.b.6, group: Interacting With Others, name: "Providing Consultation and Advice to Others"}
  - {id: administration, code: 4.A.4.c.1, group: Interacting With Others, name: "Performing Administrative Activities"}
  - {id: staffing, code: 4.A.4.c.2, group: Interacting With Others, name: "Staffing Organizational Units"}
  - {id: resources, code: 4.A.4.c.3, group: Interacting With Others, name: "Monitoring and Controlling Resources"}
