// Written by scripts/embed-word-lists from the folder Embedded. Edit the files there.
// swift-format-ignore-file
enum Embedded {
static let brandsTXT = #####"""
# brand;aliases;product lines;parent, with | between values. A heading gives the tier of the brands below it.

tier 1
3.1 Phillip Lim
Akris
Alexander McQueen
Alexander Wang
Amiri
Aquascutum
Badgley Mischka
Balenciaga
Bally
Balmain
Belstaff
Bogner
Bottega Veneta
Brioni
Brunello Cucinelli
Burberry;Burberrys|Burberry London|Burberry Brit|Burberrys of London
Canali
Carolina Herrera
Cartier
Celine
Chanel
Chloé;See by Chloé
Christian Louboutin
Chrome Hearts
Comme des Garçons
Corneliani
Dior;Christian Dior
Dolce & Gabbana;D&G
Dries Van Noten
Dsquared2;Dsquared
Emilio Pucci
Ermenegildo Zegna;Zegna
Escada
Etro
Fear of God
Fendi
Giorgio Armani;Armani|Armani Collezioni
Givenchy
Golden Goose
Goyard
Gucci
Helmut Lang
Hermès
Herno
Hervé Léger
Isabel Marant
Isaia
Issey Miyake;;Pleats Please
Jacquemus
Jason Wu
Jean Paul Gaultier
Jil Sander
Jimmy Choo
Junya Watanabe
Kapital
Kenzo
Khaite
Kiton
Lanvin
La Perla
Loewe
Loro Piana
Louis Vuitton
Mackage
Maison Margiela;Martin Margiela
Manolo Blahnik
Marchesa
Marni
Max Mara
MCM
Missoni
Miu Miu
Moncler
Moose Knuckles
Moschino;Love Moschino
Mugler;Thierry Mugler
Mulberry
Off-White
Oscar de la Renta
Palm Angels
Prada
Proenza Schouler
Raf Simons
Rhude
Rick Owens
Roberto Cavalli;Just Cavalli
Sacai
Saint Laurent;Yves Saint Laurent|YSL
Salvatore Ferragamo;Ferragamo
Sonia Rykiel
Stella McCartney
St. John;St. John Collection|St. John Knits
Stone Island
The Row
Thom Browne
Tiffany & Co.
Tod's
Tom Ford
Totême
Turnbull & Asser
Ulla Johnson
Valentino;Valentino Garavani
Versace;Gianni Versace|Versace Collection|Versace Jeans Couture
Visvim
Vivienne Westwood
Yohji Yamamoto
Zimmermann

tier 2
360 Cashmere
7 For All Mankind;Seven For All Mankind
A Bathing Ape;BAPE
Acne Studios
Adidas;Adidas Originals;Climalite|Climacool|Climawarm|Climaproof|Aeroready|Primegreen|Primeblue|Adizero|Tiro
AG Adriano Goldschmied;Adriano Goldschmied|AG Jeans
Agolde
Aime Leon Dore
Alice + Olivia
Allen Edmonds
AllSaints
Alo Yoga;Alo
Alpha Industries
Anine Bing
Anna Sui
Anthropologie
A.P.C.
Arc'teryx;;Atom LT|Beta AR
Aritzia
Athleta;;;Gap
Autumn Cashmere
Aviator Nation
Avirex
Babaton;;;Aritzia
Bad Birdie
Barbour;;Bedale|Beaufort
Barefoot Dreams;;CozyChic
Ba&sh
Betsey Johnson
Beyond Yoga
Billionaire Boys Club
Billy Reid
Birkenstock
Black Diamond
Bonpoint
Brahmin
Brooks Brothers
Buck Mason
Burton
Canada Goose
Carhartt;Carhartt WIP;Rugged Flex|Rain Defender|Detroit Jacket
Castelli
Christy Dawn
Citizens of Humanity
Coach
Coogi
Corridor
Cotopaxi
C.P. Company
Dale of Norway
Denim Tears
Diane von Furstenberg;DVF
Diesel
DL1961
Dôen
Donna Karan
Dooney & Bourke
Dr. Martens;Doc Martens
Duck Camp
Eberjey
Eileen Fisher
Elie Tahari
Emporio Armani;Armani Jeans|EA7;;Giorgio Armani
Engineered Garments
Equipment
Eton
Evisu
Faherty
Farm Rio
FIGS
Filson;C.C. Filson;Mackinaw Cruiser
First Lite
Fjällräven
Flax
Flint and Tinder
For Love & Lemons
Frame;Frame Denim
Frank & Eileen
Fred Perry
Free People;We The Free|FP Movement|Intimately Free People
Frye
Ganni
G/FORE
Girlfriend Collective
Good American
Greyson
G-Star Raw;G-Star
Gunne Sax
Gymshark
Halston;Halston Heritage
Hanro
Harley-Davidson
Helly Hansen
Hickey Freeman
Hill House Home
Hoka;Hoka One One
Hudson Jeans;Hudson
Hugo Boss;Boss|Hugo|Boss Hugo Boss
Icebreaker
Jacadi
James Perse
J Brand
Jenni Kayne
J.McLaughlin
Joe's Jeans
Johnnie-O
Johnny Was
John Varvatos
Joie
Jordan;Air Jordan;Jumpman;Nike
Joseph Ribkoff
J. Press
Karen Millen
Kate Spade;Kate Spade New York
Kith
Kühl
Kuiu
Kyte Baby
Lacoste
Lafayette 148;Lafayette 148 New York
L'Agence
Lake Pajamas
La Ligne
Lilly Pulitzer
Little Sleepies
Longchamp
LoveShackFancy
Lululemon;Lululemon Athletica;Wunder Under|Wunder Train|Swiftly Tech|Luon|Luxtreme|Nulu|Align|Scuba|Define|Metal Vent Tech
Lunya
Maeve;;;Anthropologie
Magnolia Pearl
Maje
Malbon Golf
Mammut
Mara Hoffman
Marc Jacobs;Marc by Marc Jacobs
Marie-Chantal
Marimekko
Marine Layer
Marmot;;PreCip
Milly
Ming Wang
Ministry of Supply
Misook
Miss Me
Mitchell & Ness
Mizzen+Main
M.M.LaFleur
Mother
Moulinette Soeurs;;;Anthropologie
Mountain Hardwear;;Ghost Whisperer
Naadam
Naked & Famous
Nanette Lepore
Natori
New Balance
Nike;Nike Golf|Nike Sportswear|Nike SB|Nike ACG|Nike Pro|The Nike Tee|Nike Team;Dri-FIT|Therma-FIT|Storm-FIT|Tech Fleece|Air Max|Nike Fit
Nili Lotan
Noah
NOBULL
Norrøna
Norse Projects
Nudie Jeans
Obermeyer
Onia
Orvis
Outdoor Research
Outdoor Voices
Outerknown
Pactimo
Paige;Paige Denim
Palace
Patagonia;;Better Sweater|Synchilla|Nano Puff|Capilene|Snap-T|Torrentshell|Baggies|Retro-X|Down Sweater|Micro Puff|Houdini
Paul & Shark
Paul Smith
Paul Stuart
Pendleton;Pendleton Woolen Mills|Sir Pendleton
Peruvian Connection
Peter Millar
Pilcro;Pilcro and the Letterpress;;Anthropologie
Polo Ralph Lauren;Polo|Polo by Ralph Lauren|Polo Sport|Polo Jeans Co.|Polo Jeans Company|Polo Golf;;Ralph Lauren
Printfresh
Psycho Bunny
Rab
Rag & Bone
Rails
Ralph Lauren;Ralph Lauren Sport|Ralph Lauren Purple Label|Ralph Lauren Golf|Denim & Supply|RLX|RRL|Double RL
Rapha
Rebecca Minkoff
Rebecca Taylor
Re/Done
Red Wing
Reformation
Reigning Champ
Reiss
Rhone
Robert Graham
Rock Revival
Rothy's
Rowing Blazers
Saint James
Salomon
Sandro
Schott NYC;Schott
Self-Portrait
Sézane
Show Me Your Mumu
Simms
Sitka
SKIMS
Smartwool
Sorel
Spanx
Spell & The Gypsy Collective
Spiritual Gangster
Spyder
Staud
St. Croix
Stuart Weitzman
Stussy
Suitsupply
Sundance
Sunday Best;;;Aritzia
Sunspel
Supreme
Sweaty Betty
Tadashi Shoji
Taylor Stitch
Ted Baker;Ted Baker London
Ten Thousand
The Kooples
The North Face;;Nuptse|Denali|ThermoBall|HyVent|DryVent|Summit Series|FlashDry|Osito
Theory
Thomas Pink
Tibi
TNA;;;Aritzia
Todd Snyder
Tommy Hilfiger;Tommy Jeans|Hilfiger|Hilfiger Denim
Tory Burch
Tracksmith
TravisMathew
Triarchy
Trina Turk
True Religion
Tumi
UGG;UGG Australia
Varley
Veronica Beard
Vilebrequin
Vince
Vineyard Vines;;Shep Shirt
Vuori
White + Warren
Wildfox
Wilfred;Wilfred Free;;Aritzia
Wolford
Woolrich
Yeezy
Zadig & Voltaire

tier 3
1.State
'47 Brand
5.11 Tactical
Abercrombie & Fitch;Abercrombie|Abercrombie Kids|A&F
Adrianna Papell
Aerie;Offline by Aerie
Affliction
AFTCO
Akademiks
Allbirds
Altar'd State
Alternative Apparel
American Apparel
American Eagle;American Eagle Outfitters|AEO
American Giant
Andrew Marc;Marc New York
Andy & Evan
Anne Klein
Ann Taylor;Ann Taylor Factory
Antigua
Antonio Melani
A Pea in the Pod
Aqua
Arden B
Ariat
Arket
Armani Exchange
Ashworth
ASICS
ASOS;ASOS Design
ASTR the Label
Baby Phat
Bailey 44
Banana Republic;Banana Republic Factory
Barneys New York
Bass Pro Shops
Bauer
BB Dakota
BCBGeneration;;;BCBG Max Azria
BCBG Max Azria;BCBG
BDG;;;Urban Outfitters
Bebe
Bella Dahl
Ben Davis
Ben Sherman
Berghaus
Big Star
Billabong
Bill Blass
BKE
Blank NYC
Bloomingdale's
Boden;Mini Boden
Body Glove
Bonobos
Boston Proper
BP.;;;Nordstrom
Brandy Melville;John Galt
Brighton
Brixton
Brooks
Browning
Buckle
Buffalo David Bitton
Bugatchi
Burt's Bees Baby
Cabela's
CAbi
Caché
Cacique
Calia;Calia by Carrie Underwood
Callaway
Calvin Klein;Calvin Klein Jeans|Calvin Klein Performance|CK
Capezio
Carlisle
Carve Designs
Caslon;;;Nordstrom
Caterpillar
CCM
CeCe
Chaco
Champion;;Reverse Weave|Powerblend
Chaps;Chaps Ralph Lauren
Charles Tyrwhitt
Chico's;;Zenergy
Chubbies
Cinch
City Chic
Clarks
Cloth & Stone
Club Monaco
Coldwater Creek
Cole Haan
Columbia;Columbia Sportswear|Columbia Sportswear Company;Omni-Heat|Omni-Shade|Omni-Tech|Omni-Wick|Omni-Shield|Bugaboo|PFG
Converse;;Chuck Taylor
Copper Pearl
COS
Crocs
Cutter & Buck
Cynthia Rowley
Dana Buchman
Daniel Cremieux;Cremieux
Dansko
DC Shoes
Democracy
Desigual
Diadora
Diamond Supply Co.
Dickies
Disney;Disney Parks|Disney Store|Walt Disney World|Disneyland
DKNY;DKNY Jeans|Donna Karan New York
Dockers
Dolls Kill
Doncaster
Donna Morgan
Drake Waterfowl
Duluth Trading;Duluth Trading Co.
Eastern Mountain Sports
Ecko Unltd.;Ecko|Marc Ecko
Ecote;;;Urban Outfitters
Eddie Bauer;;First Ascent
Ed Hardy
Element
Eliza J
Ella Moss
Ellen Tracy
Ellesse
Eloquii
Entro
Enyce
Esprit
Evan-Picone
Everlane
Everlast
ExOfficio
Express;Express Men|Express Design Studio;Portofino Shirt|1MX
Fabletics
Fair Harbor
Fanatics
FatFace
Fila
FootJoy
Fossil
Foxcroft
Fox Racing
Francesca's
Free Fly
French Connection;FCUK
Fresh Produce
FUBU
Gant
Gap;Gap Kids|Baby Gap|GapFit|Gap Body|Gap Factory|Gap Denim
Garnet Hill
G.H. Bass
Gianni Bini
Gilly Hicks;;;Abercrombie & Fitch
Girbaud;Marithé + François Girbaud
Greg Norman
Grey's Anatomy
Guess;Guess Jeans|G by Guess
Guy Harvey
Gymboree
Habitat
Halogen;;;Nordstrom
Hanky Panky
Hanna Andersson
Hard Rock Cafe
Hard Tail
Hart Schaffner Marx
Herschel
Hilo Hattie
H&M;Hennes & Mauritz|H&M Divided|Divided;L.O.G.G.
Hobbs
Hollister;Hollister Co.|Hollister California;;Abercrombie & Fitch
Homage
Hot Topic
House of CB
HUF
Huk
Hummel
Hurley
INC International Concepts;I.N.C.;;Macy's
Isaac Mizrahi;Isaac Mizrahi Live
Ivivva;;;Lululemon
Ivy Park
Izod
Jaanuu
Jack & Jones
Jack Wills
Jack Wolfskin
Jams World
Janie and Jack
JanSport
Jantzen
J.Crew;J.Crew Factory|J.Crew Mercantile|Crewcuts;Ludlow
Jessica McClintock
Jessica Simpson
Jigsaw
J.Jill;Pure Jill
JNCO
Johnston & Murphy
Jones New York
Jos. A. Bank
Joseph Abboud
Joules
J. Peterman
Judy Blue
Juicy Couture
Junk Food
Justin
Kahala
KanCan
Kangol
Kappa
Karen Kane
Karl Kani
Karl Lagerfeld;Karl Lagerfeld Paris
Kasper
Katin
Kavu
Keen
Kenneth Cole;Kenneth Cole Reaction|Kenneth Cole New York
Kensie
Kickee Pants
Killstar
Kimchi Blue;;;Urban Outfitters
Kut from the Kloth
La Blanca
Lacausa
Lands' End
Lane Bryant
Laundry by Shelli Segal
Laura Ashley
Lauren Ralph Lauren;Lauren by Ralph Lauren|Lauren Jeans Co.;;Ralph Lauren
Le Coq Sportif
Lee;Lee Riders|Riders by Lee
Levi's;Levi Strauss|Levi Strauss & Co.|Levi's Premium;SilverTab|501|505|511|550
Life is Good
Liquid Blue
Liverpool Los Angeles
LIVLY
Liz Claiborne;Lizwear|Lizsport|Claiborne
L.L.Bean
LOFT;Ann Taylor LOFT;;Ann Taylor
Logo 7
LOHLA Sport
Lolë
London Fog
Lonsdale
Lord & Taylor
Lorna Jane
Los Angeles Apparel
Lotto
Lou & Grey;;;Ann Taylor
Lovers + Friends
Lifted Research Group
Lucky Brand;Lucky Brand Jeans
Lucy
Lulus
Madewell;;;J.Crew
Maggy London
Majestic
Mango;MNG
Marciano;;;Guess
Marc O'Polo
Marks & Spencer;M&S|St Michael
Massimo Dutti
Matilda Jane
Mavi
Max Studio
Members Only
Merrell
Mexx
Michael Kors;MICHAEL Michael Kors
Michael Stars
Miraclesuit
Miss Sixty
Mizuno
ModCloth
Monki
Monsoon
Mossy Oak
Mountain Khakis
Muji
Napapijri
Nasty Gal
Nautica;Nautica Jeans Co.
Neiman Marcus
New Era
Next
Nicole Miller
Nic+Zoe
Nine West
Nordstrom
Nutmeg Mills
NYDJ;Not Your Daughter's Jeans
Oakley
Oasis
Obey
Ocean Pacific
Oiselle
O'Neill
Only
Only & Sons
Original Penguin
& Other Stories
Out From Under;;;Urban Outfitters
PacSun
Pact
Panhandle;Panhandle Slim
Pearl Izumi
Pelle Pelle
Pepe Jeans
Perry Ellis
Petit Bateau
PGA Tour
Phase Eight
Phat Farm
Pierre Cardin
PINK;Victoria's Secret PINK|PINK Victoria's Secret|VS PINK|Love Pink;;Victoria's Secret
P.J. Salvage
Posh Peanut
prAna
Primo Golf
Princess Polly
Pronto Uomo
Puma;;dryCELL
Quiksilver
Quince
Rachel Roy
Rachel Zoe
Realtree
RedHead
Red Kap
Reebok;;PlayDry|Speedwick
REI;REI Co-op
Replay
Reyn Spooner
Rip Curl
River Island
Rocawear
Rockmount
Rock & Republic
Ron Jon Surf Shop
Roots
Roper
Roxy
Royal Robbins
Rusty
RVCA
Saks Fifth Avenue
Salem Sportswear
Salt Life
Sam Edelman
Sanctuary
Santa Cruz
Saucony
Savage X Fenty
Scotch & Soda
Scully
Sean John
Seasalt
Selected Homme
Seraphine
Sergio Tacchini
Sierra Designs
Sigrid Olsen
Silence + Noise;;;Urban Outfitters
Silver Jeans;Silver Jeans Co.
Sisley
Skechers
Soft Surroundings
s.Oliver
Soma
Southern Marsh
Southern Shirt
Southern Tide
Southpole
Speedo
Sperry
Spirit Jersey
Splendid
Starter
Stetson
Steve Madden
Stio
Superdry
Susan Bristol
Tahari;Tahari ASL|T Tahari
Talbots
Tasso Elba;;;Macy's
TaylorMade
Tea Collection
Tentree
Territory Ahead
Teva
The Company Store
The Hundreds
The Limited
The Mountain
Thrasher
Three Dots
Timberland;Timberland PRO
Titleist
Title Nine
Toad&Co
Tommy Bahama
TOMS
Tom Tailor
Topman
Topshop
Tori Richard
Torrid
Treasure & Bond;;;Nordstrom
Tribal
Tripp NYC
TYR
Umbro
Umgee
Under Armour;;HeatGear|ColdGear|AllSeasonGear
Under the Canopy
Unique Vintage
United Colors of Benetton;Benetton
Universal Standard
UNTUCKit
Urban Outfitters
Vans;Vans Off The Wall
Velvet by Graham & Spencer
Vera Bradley
Vero Moda
Victoria's Secret;Victoria Sport|VSX;Body by Victoria
Vila
Vince Camuto
Volcom
Von Dutch
Wacoal
Warehouse
Warner Bros.
Warp + Weft
Weekday
Whistles
White House Black Market;WHBM
White Stuff
Wilson
Wilsons Leather
Wit & Wisdom
Wolverine
Wrangler;;Cowboy Cut|Riggs Workwear
Zara;Zara Woman|Zara Man|Zara Basic|Zara Kids|Zara Trafaluc|Zara Knit;Trafaluc
Zella;;;Nordstrom
Z Supply

tier 4
32 Degrees
90 Degree by Reflex
Adrienne Vittadini
Aeropostale;Aero
Airwalk
Alfani;;;Macy's
Alfred Dunner
All in Motion;;;Target
Almost Famous
Alstyle;Alstyle Apparel
Amazon Essentials
Ambiance;Ambiance Apparel
American Rag
a.n.a;A New Approach;;JCPenney
AND1
A New Day;;;Target
Anvil
Appleseed's
Apt. 9
Ardene
Arizona Jean Co.;Arizona|The Original Arizona Jean Company;;JCPenney
Arrow
Art Class;;;Target
Ashley Stewart
As U Wish
Athletic Works;;;Walmart
Auden;;;Target
Augusta Sportswear
Ava & Viv;;;Target
Avenue
Avia
Badger Sport
Baleaf
Bali
Bandolino
Bar III;;;Macy's
Basic Editions
BCG
Bella + Canvas
Ben Hogan
Bershka
Beverly Hills Polo Club
Blair
Bongo
Bonnie Jean
Boohoo;BoohooMAN
Briggs New York
Bugle Boy
C9 by Champion;C9 Champion
C&A
Cable & Gauge
Candie's
Canyon River Blues
Caribbean Joe
Carter's;Child of Mine|Just One You|Simple Joys
Catherines
Cat & Jack;;;Target
Cato
Celebrity Pink
Chadwicks;Chadwicks of Boston
Charlotte Russe
Charter Club;;;Macy's
Chaus
Cherokee
Chic
Christopher & Banks
Cider
Circo;;;Target
City Triangles
CJ Banks
Cloud Island;;;Target
Club Room;;;Macy's
Colosseum
Colsie;;;Target
Comfort Colors
Connected Apparel
Cotton On
Covington
Crazy 8;;;Gymboree
Croft & Barrow
Cropp
Crown & Ivy
CRZ Yoga
Cubavera
Cuddl Duds
Cupshe
Daily Ritual
Danskin;Danskin Now
Dazy
Decathlon
Delta;Delta Pro Weight|Delta Apparel
Denim & Co.
Denizen;Denizen from Levi's;;Levi's
Derek Heart
Diane Gilman
District Made
Domyos
Dorothy Perkins
Dressbarn
DSG
Dynamite
Emery Rose
Empyre
Esmara
Faded Glory;;;Walmart
Farah
Fashion Bug
Fashion Nova
F&F;Florence & Fred
Field & Stream
Fifth Sun
First Impressions;;;Macy's
FLX
Forever 21;Forever XXI|Love 21
Free Assembly;;;Walmart
Free Country
French Toast
Fruit of the Loom;;Lofteez
Gaiam
Garage
Garanimals
Gear for Sports
Geoffrey Beene
George;;;Walmart
Gerber
Gerry
Gildan;;Softstyle|DryBlend|Heavy Blend
Gilligan & O'Malley;;;Target
Giordano
Gloria Vanderbilt
Gold's Gym
Goodfellow & Co;Goodfellow;;Target
Goodthreads
Grand Slam
Haggar
Halara
Hanes;;Beefy-T|ComfortSoft|ComfortBlend|EcoSmart
Healthtex
Holloway
Hunt Club;;;JCPenney
Hydraulic
Ideology;;;Macy's
Independent Trading Co.
Isabel Maternity;;;Target
Jaclyn Smith
JCPenney
Jerzees;;NuBlend
Jessica Howard
Jessica London
J. Ferrar;;;JCPenney
JM Collection;;;Macy's
Jockey
Joe Boxer
Joe Fresh
Jordache
JoyLab;;;Target
Joyspun;;;Walmart
Jumping Beans
Justice
Just My Size
Kalenji
Karen Scott;;;Macy's
Karrimor
Kiabi
Kim Rogers
Kirkland Signature;Kirkland
Kmart
Knox Rose;;;Target
Kona Sol;;;Target
Koret
Lark & Ro
Laura Scott
Layer 8
LC Lauren Conrad;Lauren Conrad
LC Waikiki
Le Château
L.E.I.
Leslie Fay
Limited Too
Little Me
Livergy
LOGO by Lori Goldstein
London Times
LuLaRoe
Macy's
Mad Engine
Magellan Outdoors
Maidenform
Marc Anthony
Marika
Matalan
Maurices
McGregor
Member's Mark
Merona;;;Target
Missguided
Miss Selfridge
Mondetta
Mossimo;Mossimo Supply Co.;;Target
Motherhood Maternity
Mountain Warehouse
Mudd
Munsingwear
New Directions
New Look
New York & Company;NY&C|NY&Co
Next Level;Next Level Apparel
NFL Team Apparel
No Boundaries;;;Walmart
Northwest Territory
Notations
Okie Dokie;;;JCPenney
Old Navy;Old Navy Active
Oneita
Original Use;;;Target
Orsay
OshKosh B'gosh;OshKosh
Oysho
Ozark Trail;;;Walmart
Panama Jack
Papaya
Peacocks
Pimkie
Playtex
Port Authority
Port & Company
PrettyLittleThing
Primark;Atmosphere|Cedarwood State|Primark Cares
Proclub
Prologue;;;Target
Pull & Bear
Puritan
Quacker Factory
Quechua
Rafaella
Rare Editions
RBX
Regatta
Reitmans
Reserved
Rewind
R&M Richards
Roaman's
Romwe
Roundtree & Yorke
Route 66
Roz & Ali
Ruby Rd.
Rue21
Russell Athletic;Russell;Dri-Power
Rustler
Saddlebred
Sag Harbor
Savane
Scoop
Screen Stars
Sears
Secret Treasures;;;Walmart
Seven7
Shade & Shore;;;Target
Shaka Wear
Shein;Shein Curve
Signature by Levi Strauss;Levi Strauss Signature;;Levi's
Simply Southern
Simply Vera;Simply Vera Vera Wang
Sinsay
Slazenger
Soffe
Sofia Jeans
Sonoma;Sonoma Goods for Life|Sonoma Life + Style
Speechless
Sport-Tek
Stafford;;;JCPenney
Stars Above;;;Target
St. John's Bay;;;JCPenney
Stradivarius
Structure
Style & Co;;;Macy's
Susan Graver
Suzy Shier
Tally Weijl
Tapout
Target
Tek Gear
Terranova
Terra & Sky;;;Walmart
Thalia Sodi
The Children's Place
Time and Tru;;;Walmart
Tony Hawk
Towncraft;;;JCPenney
Trespass
Tultex
Unionbay
Uniqlo;;Heattech|AIRism|Ultra Light Down
Universal Thread;;;Target
Urban Pipeline
U.S. Polo Assn.
Van Heusen
Vanity Fair
Venus
Vigoss
Walmart
Walter Hagen
Warner's
Weatherproof;Weatherproof Vintage
Westbound
Wet Seal
White Stag;;;Walmart
Who What Wear;;;Target
Wild Fable;;;Target
Windsor
Woman Within
Wonder Nation;;;Walmart
Worthington;;;JCPenney
Xersion;;;JCPenney
Xhilaration;;;Target
YMI
Yogalicious
Zaful
Zenana
ZeroXposur
Zoo York

"""#####
static let countriesTXT = #####"""
# English short name;other names and translations;* where the name on a tag nearly always gives the origin, not an address;its regions and cities;its adjectives.
Albania;Albanie|Albanien;*
Argentina;Argentine
Armenia;Arménie
Australia;Australie;;New South Wales|Queensland|Tasmania|Melbourne|Sydney;Australian
Austria;Autriche|Österreich
Bahrain;Bahreïn;*
Bangladesh;Bangladesch|Bangladés|Bangladeche|Bangladeszu|Bangladesz|방글라데시|Бангладеш|孟加拉|孟加拉国|バングラデシュ;*
Belarus;Biélorussie
Belgium;Belgique|Bélgica
Bolivia;Bolivie
Bosnia and Herzegovina;Bosnia|Bosnia-Herzegovina|Bosnie;*
Brazil;Brasil|Brésil
Brunei;;*
Bulgaria;Bulgarie|Bulgarien;*
Cambodia;Cambodge|Camboya|Camboja|Kambodscha|Cambogia|Kamboja|Камбоджа|柬埔寨|カンボジア;*
Canada;Kanada;;Québec|British Columbia|Nova Scotia|Alberta|Manitoba|Montréal|Toronto;Canadian
Chile;Chili
China;Chine|Cina|PRC|P.R. China|People's Republic of China|RPC|Kina|Chiny|Chinach|Kiina|Kiinassa|Trung Quốc|Tiongkok|Китай|Китае|中国|中國|중국;*
Colombia;Colombie
Costa Rica;;*
Croatia;Croatie
Czechia;Czech Republic
Denmark;Danemark|Danmark
Dominican Republic;République Dominicaine|República Dominicana|Dominican Rep|Dom Rep|Rep Dominicana;*
Ecuador;Équateur
Egypt;Égypte|Egipto|Egitto|Ägypten|Egito|埃及;*
El Salvador;Salvador;*
Estonia;Estonie
Eswatini;Swaziland;*
Ethiopia;Éthiopie|Etiopía;*
European Union;EU|Europe|UE
Fiji;Fidji
Finland;Finlande|Suomi|Suomessa
France;Francia|Frankreich|França;;;French
Georgia;Géorgie
Germany;Allemagne|Alemania|Deutschland|West Germany|Germania
Ghana
Greece;Grèce|Grecia
Guatemala;;*
Haiti;;*
Honduras;洪都拉斯;*
Hong Kong;British Hong Kong|British Crown Colony of Hong Kong|香港
Hungary;Hongrie|Ungarn
Iceland;Islande
India;Inde|Indien|Индия|印度|インド;*
Indonesia;Indonésie|Indonesien|인도네시아|Индонезия|印度尼西亚|印尼|インドネシア;*
Ireland;Irlande|Republic of Ireland;;;Irish
Israel
Italy;Italie|Italia|Italien|Италия|意大利|イタリア;;;Italian
Jamaica;Jamaïque
Japan;Japon|Giappone|日本
Jordan;Jordanie|Jordania|Jordanien|Giordania|约旦
Kenya;Kenia;*
Laos;Lao PDR;*
Latvia;Lettonie
Lesotho;Lesoto;*
Lithuania;Lituanie|Lituania;*
Macau;Macao;*
Madagascar;Madagaskar;*
Malaysia;Malaisie|Malasia|Malesia|马来西亚;*
Maldives
Malta;Malte
Mauritius;Maurice|Île Maurice|Mauricio
Mexico;Mexique|Messico|Mexiko|墨西哥
Moldova;Moldavie|Moldavia;*
Mongolia;Mongolie;*
Morocco;Maroc|Marruecos|Marocco|Marokko|Marrocos|Марокко|摩洛哥;*
Myanmar;Burma|Birmanie|Birmania|缅甸|ミャンマー;*
Nepal;;*
Netherlands;Nederland|Holland|Pays-Bas
New Zealand;Nouvelle-Zélande
Nicaragua;;*
North Macedonia;Macedonia|Macédoine;*
Northern Mariana Islands;Saipan|Northern Marianas|N. Mariana Islands;*
Norway;Norvège|Norge
Oman
Pakistan;Paquistão|Paquistán|Пакистан|巴基斯坦;*
Panama
Paraguay
Peru;Pérou|秘鲁;*
Philippines;Filipinas|Philippinen|Filippine|菲律宾;*
Poland;Pologne|Polonia|Polen|Polska|Polsce
Portugal;Portogallo|葡萄牙
Qatar
Romania;Roumanie|Rumania|Rumänien
Russia;Russie|Russian Federation|Россия|России
Serbia;Serbie
Singapore;Singapour|Singapur
Slovakia;Slovaquie
Slovenia;Slovénie
South Africa;Afrique du Sud
South Korea;Korea|Republic of Korea|Corée|Corea|S. Korea|韩国|한국|대한민국
Spain;Espagne|España|Spanien|Spagna
Sri Lanka;斯里兰卡;*
Sweden;Suède|Sverige|Schweden
Switzerland;Suisse|Schweiz;;;Swiss
Taiwan;Taiwan ROC|Republic of China|Rep. of China|台湾|台灣;*
Tanzania;Tanzanie;*
Thailand;Thaïlande|Tailandia|Thailandia|ประเทศไทย|Таиланд|泰国|タイ;*
Tunisia;Tunisie|Túnez|Tunesien;*
Turkey;Türkiye|Turquie|Turquía|Turchia|Türkei|Turkije|Turkiet|Tyrkiet|Tyrkia|Turcji|Turcja|Турция|Турции|土耳其;*
Turkmenistan;;*
Ukraine;Ucrania
United Arab Emirates;UAE
United Kingdom;UK|England|Scotland|Wales|Great Britain|Britain|Gt Britain|Northern Ireland|Angleterre|Royaume-Uni|Reino Unido|GB;;;British|English|Scottish
Uruguay
USA;US|United States|United States of America|America|États-Unis|Estados Unidos|EE.UU.|EUA|É.-U.;;Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|New Hampshire|New Jersey|New Mexico|New York|North Carolina|North Dakota|Ohio|Oklahoma|Oregon|Pennsylvania|Rhode Island|South Carolina|South Dakota|Tennessee|Texas|Utah|Vermont|Virginia|Washington|West Virginia|Wisconsin|Wyoming|New England|Los Angeles|NYC|Brooklyn|San Francisco|Chicago|Seattle|Atlanta;American
Uzbekistan;Ouzbékistan;*
Vietnam;Vietname|Вьетнам|Вьетнаме|越南|ベトナム|베트남;*
Yugoslavia;Yougoslavie

"""#####
static let fibresTXT = #####"""
# US generic name;other names and translations;the codes of European labels;names that give way to a following one.
cotton;coton|algodon|algodao|baumwolle|cotone|katoen|bomull|bomuld|puuvilla|puuvillaa|bawelna|bavlna|pamut|pamuk|bumbac|bombaz|katun|kapas|medvilne|kokvilna|puuvill|coto|хлопок|памук|бавовна|βαμβάκι|棉|綿|면|قطن;co|ctn|cot;supima
polyester;poliester|poliestere|polyesteri|polyesteria|poliesteris|poliesters|poliszter|polieszter|polyster|elastomultiester|полиэстер|полиестер|поліестер|πολυεστέρας|聚酯纤维|聚酯纖維|涤纶|ポリエステル|폴리에스터|폴리에스테르;pl|pes|eme|pet;dacron|poly|coolmax|repreve|trevira|terylene|fortrel
nylon;polyamide|polyamid|poliamida|poliammide|poliamid|poliamide|polyamidi|nailon|nilon|naylon|полиамид|нейлон|锦纶|尼龙|尼龍|聚酰胺纤维|ナイロン|나일론;pa|ny;supplex|tactel|cordura|econyl|antron
spandex;elastane|elasthanne|elasthane|elasthan|elastan|elastano|elastaan|elastaani|elastanne|elasztan|elastam|elastana|эластан|еластан|氨纶|彈性纖維|폴리우레탄|span;ea|el|sp|spx|ela;lycra|creora|roica
rayon;viscose|viscosa|viskose|viskos|viskoza|viskoosi|viskoz|wiskoza|viszkoz|vascoza|rayonne|вискоза|粘纤|粘胶纤维|レーヨン|레이온;vi|cv|vis|ry;ecovero
wool;merinos|lambswool|laine|lana|wolle|schurwolle|merinowolle|lammwolle|wol|ull|uld|welna|vlna|gyapju|шерсть|羊毛|绵羊毛|ウール;wo|wv;merino
acrylic;acrylique|acrilico|acrilica|acryl|polyacryl|polyacrylic|akryl|akril|akrilik|акрил|腈纶|アクリル;pc|pan|acr;orlon|acrilan
silk;soie|seda|seide|seta|zijde|silke|jedwab|шелк|桑蚕丝|シルク|絹;se
linen;lin|lino|leinen|linho|linnen|flax|лен|亚麻;li
cashmere;cachemire|cachemira|kaschmir|kasjmier|kashmir|caxemira|кашемир|山羊绒|カシミヤ;ws
modal;micromodal|модал|莫代尔;md|cmd|mo
lyocell;liocel|liocell|lyocel|莱赛尔;cly|ly;tencel
acetate;acetato|acetat|azetat|醋纤;ac|ca
triacetate;triacetato|triacetat;ta|cta
cupro;;cu|cup;bemberg
ramie;ramio|rami;ra
hemp;chanvre|canamo|hanf|canapa;ha
bamboo;;;bamboo|bambou|bambu|bambus
alpaca;alpaga|alpaka;wp
mohair;moher;wm
angora;;wa
camel;camelhair|chameau;wk
yak;;wy
leather;cuir|cuero|leder|pelle|piel|lambskin|cowhide;;suede
down;duvet|plumon|daunen|piumino
feather;feathers|plume|plumes|pluma|plumas|federn
polyurethane;poliuretano|polyurethan|poliuretan|ポリウレタン;pu|pur
polypropylene;polipropileno|polypropylen|polipropilene;pp
polyethylene;polietileno;pe
olefin
modacrylic;modacrylique|modacrilico|modacryl;ma|mac
metallic;metal|metallise|metallique|metalico|metalica|metallised|metallized;me|mtf;lurex
elasterell;elasterell-p
elastodiene
rubber;caoutchouc|caucho|latex
pvc;vinyl|polyvinyl chloride
aramid;;ar;nomex|kevlar
jute;;ju
other;autres fibres|otras fibras|andere fasern|altre fibre;af
imitation;leatherette|pleather|suedette|alcantara|skai|polipiel|similicuir|ecopelle|similpelle|ecocuero|kunstleer|silky|silklike|faux fur

"""#####
static let ordinaryNamesTXT = #####"""
# Names of brands and product lines that are also ordinary words, places or first names, with | between them.
# Names of three characters or fewer, numbers, countries, fibres and the words of tag-words.txt need no listing.
A New Approach|A New Day|Aero|Affliction|Align|All in Motion|Almost Famous|Ambiance|Antigua|Anvil|Arizona
Arrow|Art Class|Atmosphere|Avenue|Avia|Baggies|Bali|Bally|Bash|Bauer|Beaufort|Bebe|Big Star|Black Diamond
Blair|Blue Heart|Boden|Bon Jour|Bongo|Boss|Brighton|Brixton|Brooks|Browning|Buckle|Bugaboo|Burton|Cache
Carlisle|Cato|Cece|Celine|Chaco|Champion|Chaps|Chaus|Cherokee|Chic|Children's Place|Chloe|Christina|Cider
Cinch|Circo|Coach|Columbia|Company Store|Corridor|Cotton On|Covington|Cowboy Cut|Define|Delta|Democracy
Denali|Denim Co|Diesel|Divided|Doen|Doncaster|Down Sweater|Dynamite|Element|Energie|Entro|Equipment|Esprit
Eton|Etro|Express|Farah|Fast|Figs|Fila|First Lite|Flax|Fossil|Frame|Free Country|Gant|Garage|George|Gerber
Gerry|Giordano|Grand Slam|Guess|Habitat|Halogen|Heavy Blend|Hobbs|Holloway|Homage|Houdini|Hudson|Hugo
Hundreds|Hydraulic|Icebreaker|Ideology|In Charge|Jigsaw|Jockey|Joe's|Joie|Justice|Justin|Kapital|Kappa|Kasper
Keen|Kingly|Kirkland|Kith|Kuhl|Le Top|Limited|Loft|Logo 7|Lole|Lost|Lotto|Love Pink|Lucy|Ludlow|Maje|Majestic
Mango|Marika|Marni|Mavi|Milly|Monsoon|Mother|Mountain|Mulberry|Naadam|New Era|New Look|Next|Next Level|Noah
Notations|Oasis|Obey|Onia|Orsay|Pact|Paige|Palace|Papaya|Peacocks|Polo|Prologue|Puritan|Quince|Rails|Rapha
Redhead|Redone|Regatta|Replay|Reserved|Rewind|Rhone|Roots|Roper|Russell|Rusty|Saint James|Sanctuary|Sandro
Santa Cruz|Scoop|Scuba|Single|Sisters|Sitka|Skims|Soma|Sonoma|Speechless|Splendid|Stafford|Starter|Staud
Structure|Sunday Best|Supreme|Target|Tech Fleece|Ten Thousand|Teva|The Mountain|The Row|Theory|Tibi|Tiro|Tods
Toms|Tribal|Tumi|Ultra Light Down|Vans|Venus|Vila|Vince|Warehouse|Warners|Weatherproof|Weekday|Whatever
Whistles|Wilson|Windsor|Winnie the Pooh|Worthington|Young USA

"""#####
static let registeredNumbersCSV = #####"""
register,number,brands,evidence
RN,13765,Screen Stars|Fruit of the Loom,second-hand reading of the FTC register
RN,13968,Calvin Klein,seller's listing
RN,14119,Cumberland Outfitters,CPSC recall notice 09226
RN,14750,Capezio,seller's listing
RN,14806,Carhartt,second-hand reading of the FTC register; reported from a tag
RN,15741,P.J. Salvage,CPSC recall notice 23085
RN,15763,Hanes,unconfirmed
RN,16435,Young Hearts,CPSC recall notice 10180 13008
RN,17730,Target,CPSC recall notice 03040 97087
RN,17819,Kingly,CPSC recall notice 98050
RN,18606,Schott NYC,second-hand reading of the FTC register
RN,19109,Winnie the Pooh,CPSC recall notice 98050
RN,20864,Little Me,CPSC recall notice 99147
RN,23243,N.Y. Jeans,CPSC recall notice 97046
RN,29685,Pendleton,second-hand reading of the FTC register
RN,30842,Bay Trading,CPSC recall notice 09213 10080
RN,31750,Burberry,second-hand reading of the FTC register
RN,33364,energie,CPSC recall notice 05065
RN,34570,Jason Maxwell,CPSC recall notice 97074
RN,35569,Alpha Industries,CPSC recall notice 11098
RN,36543,Calvin Klein,reported from a tag
RN,39126,Filson,second-hand reading of the FTC register
RN,39209,Whatever,CPSC recall notice 08103 08121
RN,40762,Carhartt,second-hand reading of the FTC register
RN,41327,Calvin Klein,second-hand reading of the FTC register
RN,41381,Ralph Lauren|Polo Ralph Lauren,second-hand reading of the FTC register; seen on a tag
RN,41996,Nike,second-hand reading of the FTC register
RN,42000,Northwest Territory|Young Classics,CPSC recall notice 96067 96128
RN,42642,Calvin Klein,second-hand reading of the FTC register
RN,43051,Kidstuff,CPSC recall notice 87023
RN,43189,Susan Bristol,CPSC recall notice 04529
RN,46795,Little Miracles,CPSC recall notice 97083
RN,47762,Carhartt,second-hand reading of the FTC register
RN,51323,Chaus,CPSC recall notice 85019
RN,51884,Patagonia,second-hand reading of the FTC register
RN,54003,Express Tricot|The Limited,CPSC recall notice 95087
RN,54023,Gap|Banana Republic|Old Navy,second-hand reading of the FTC register; label template
RN,54050,Lauren Ralph Lauren,reported from a tag
RN,54198,Bogner,second-hand reading of the FTC register
RN,54485,Aerie|American Eagle,seller's listing
RN,54867,The Limited|Express Tricot,CPSC recall notice 97046
RN,55104,le top,CPSC recall notice 85068
RN,55774,Gaxiani,CPSC recall notice 10204
RN,56323,Nike|Jordan,second-hand reading of the FTC register; seller's listing; reported from a tag; seen on a tag
RN,56814,Gold's Gym,CPSC recall notice 95087
RN,57336,Fast,CPSC recall notice 97074
RN,57747,Timberland,second-hand reading of the FTC register
RN,59168,Karen Kane,CPSC recall notice 97046
RN,59284,The Children's Place,second-hand reading of the FTC register
RN,59628,Christina|IN Charge|Suzy Phillips,CPSC recall notice 95087
RN,60300,Sea Isle Sportswear,CPSC recall notice 95087
RN,61422,Ann Taylor,second-hand reading of the FTC register
RN,61661,The North Face,CPSC recall notice 95087
RN,61680,525 Made in America,CPSC recall notice 97046
RN,61689,Dooney & Bourke,second-hand reading of the FTC register
RN,62136,Guess,second-hand reading of the FTC register
RN,62200,Puma,second-hand reading of the FTC register
RN,62415,37 West,CPSC recall notice 96124
RN,63356,Capezio,seller's listing
RN,64211,California Dynasty,CPSC recall notice 95087
RN,64664,Lovey & Grink,CPSC recall notice 24183
RN,64902,Spyder|Stryke,CPSC recall notice 95087
RN,65063,Klondike Dry Goods,CPSC recall notice 95087
RN,65313,Red Cabin,CPSC recall notice 96076
RN,65625,Bogner,second-hand reading of the FTC register
RN,66170,Urban Outfitters|Anthropologie|Free People,second-hand reading of the FTC register
RN,67013,Marmot,second-hand reading of the FTC register
RN,67225,Ocean Current,CPSC recall notice 09269
RN,67835,Nautica,second-hand reading of the FTC register
RN,69421,Reebok,second-hand reading of the FTC register
RN,70530,Gymboree,second-hand reading of the FTC register
RN,70534,Orvis,second-hand reading of the FTC register
RN,70817,Victoria's Secret,second-hand reading of the FTC register
RN,71693,Joe's,CPSC recall notice 95087
RN,73983,Helly Hansen,second-hand reading of the FTC register
RN,75654,Abercrombie & Fitch,second-hand reading of the FTC register; seen on a tag
RN,76216,Talbots,second-hand reading of the FTC register
RN,76902,Bon Jour,CPSC recall notice 98050
RN,76922,Tommy Hilfiger,second-hand reading of the FTC register
RN,77302,Zara,second-hand reading of the FTC register
RN,77388,Madewell,seller's listing
RN,77806,Tommy Hilfiger,second-hand reading of the FTC register; reported from a tag
RN,78121,Eileen Fisher,second-hand reading of the FTC register
RN,78635,Maille ISHYU,CPSC recall notice 97046
RN,79448,Marmot,second-hand reading of the FTC register
RN,79686,ETNIKO,CPSC recall notice 95087
RN,80318,Lucky Brand,second-hand reading of the FTC register
RN,80734,BCBG Max Azria,CPSC recall notice 97046
RN,80763,Single,CPSC recall notice 06530
RN,81700,Blair,CPSC recall notice 09200 09241 10017
RN,81862,North West Blue,CPSC recall notice 00010
RN,84332,Sisters,CPSC recall notice 97046
RN,84556,Diesel,second-hand reading of the FTC register
RN,85773,O'Neill|Lost,CPSC recall notice 09163 09164 09767 96077
RN,86790,The Company Store,CPSC recall notice 23754
RN,87162,26 Red,CPSC recall notice 95087
RN,87370,Alo Yoga,second-hand reading of the FTC register
RN,87888,Blue Heart|Just a Girl,CPSC recall notice 10143
RN,87965,Surf Style,CPSC recall notice 95087
RN,88387,Adidas,second-hand reading of the FTC register
RN,88645,Firethorn,CPSC recall notice 95087
RN,88647,Capezio,CPSC recall notice 95087
RN,89674,Mountain Hardwear,second-hand reading of the FTC register
RN,90614,A.P.C.O.,CPSC recall notice 06511
RN,90860,Orvis,CPSC recall notice 95087
RN,90866,North West Blue,CPSC recall notice 00010
RN,91175,Fila,second-hand reading of the FTC register
RN,92787,Katin,second-hand reading of the FTC register
RN,92952,21 Pro USA,CPSC recall notice 10129
RN,93166,Dots & Dreams,CPSC recall notice 23010
RN,93243,Diesel,second-hand reading of the FTC register; reported from a tag
RN,93677,Arizona Jean Co.|Mixed Blues,CPSC recall notice 05128 21140 97016
RN,94353,VOS Sports,CPSC recall notice 11046
RN,94974,Stussy,second-hand reading of the FTC register
RN,96510,Under Armour,second-hand reading of the FTC register
RN,96937,New Balance,second-hand reading of the FTC register
RN,97075,Saucony,second-hand reading of the FTC register
RN,97085,Outdoor Research,second-hand reading of the FTC register
RN,97497,Dr. Martens,second-hand reading of the FTC register
RN,97729,Chrome Hearts,second-hand reading of the FTC register
RN,97745,Champion,second-hand reading of the FTC register
RN,98339,Prada,second-hand reading of the FTC register
RN,98406,Theory,second-hand reading of the FTC register
RN,99458,Brooks Brothers,second-hand reading of the FTC register
RN,100308,Peter Millar,second-hand reading of the FTC register
RN,100418,Proclub,CPSC recall notice 09274
RN,102515,John Varvatos,second-hand reading of the FTC register
RN,102573,Hollister,second-hand reading of the FTC register
RN,102760,Kate Spade,second-hand reading of the FTC register
RN,103490,Marie-Chantal,CPSC recall notice 25168
RN,103723,Giorgio Armani,second-hand reading of the FTC register; reported from a tag
RN,103819,Harley-Davidson,second-hand reading of the FTC register
RN,104581,RH,CPSC recall notice 19196
RN,105349,Moncler,second-hand reading of the FTC register
RN,106197,Golden Grove|Young USA,CPSC recall notice 09162
RN,106214,Joe's Jeans,second-hand reading of the FTC register
RN,106259,Lululemon,second-hand reading of the FTC register; seller's listing
RN,107435,Hard Tail,CPSC recall notice 09270
RN,108879,Rag & Bone,second-hand reading of the FTC register
RN,108996,Tumi,second-hand reading of the FTC register
RN,109514,Polo Ralph Lauren,second-hand reading of the FTC register
RN,109670,Citizens of Humanity,second-hand reading of the FTC register
RN,109693,Athleta,second-hand reading of the FTC register
RN,111395,Tory Burch,second-hand reading of the FTC register
RN,111818,Michael Kors,second-hand reading of the FTC register
RN,112121,Spanx,second-hand reading of the FTC register
RN,113338,Ralph Lauren,second-hand reading of the FTC register
RN,115207,Athleta,second-hand reading of the FTC register
RN,115307,Uniqlo,second-hand reading of the FTC register
RN,115561,7 For All Mankind,second-hand reading of the FTC register
RN,116304,Converse,second-hand reading of the FTC register
RN,116347,Moncler,second-hand reading of the FTC register
RN,116718,Chaps,second-hand reading of the FTC register
RN,116756,Chaps,second-hand reading of the FTC register
RN,117026,Kiddie Korral,CPSC recall notice 15051
RN,117481,Mammut,second-hand reading of the FTC register
RN,118621,Versace,second-hand reading of the FTC register
RN,119132,Bongo,CPSC recall notice 08356
RN,120446,Crocs,second-hand reading of the FTC register
RN,120962,The Company Store,CPSC recall notice 19721 19757
RN,121726,Aeropostale,second-hand reading of the FTC register
RN,121927,Johnnie-O,second-hand reading of the FTC register
RN,122354,Aritzia,second-hand reading of the FTC register
RN,123280,TravisMathew,CPSC recall notice 25118
RN,123549,Rusty,CPSC recall notice 09168
RN,124917,Onia,second-hand reading of the FTC register
RN,124977,prAna,second-hand reading of the FTC register
RN,128054,Bonobos,second-hand reading of the FTC register
RN,128692,Steve Madden,second-hand reading of the FTC register
RN,129083,Rebecca Minkoff,second-hand reading of the FTC register
RN,129993,Mad Engine,CPSC recall notice 18056
RN,131197,Keen,second-hand reading of the FTC register
RN,132154,Coach,second-hand reading of the FTC register
RN,133772,Triarchy,second-hand reading of the FTC register
RN,134578,Vineyard Vines,second-hand reading of the FTC register
RN,136762,Andy & Evan,CPSC recall notice 26257
RN,137181,Pactimo,second-hand reading of the FTC register
RN,137339,Maeli Rose,CPSC recall notice 16024
RN,137457,J.Crew,second-hand reading of the FTC register
RN,137608,Belstaff,second-hand reading of the FTC register
RN,139190,Fear of God,second-hand reading of the FTC register
RN,139864,Uniqlo,second-hand reading of the FTC register
RN,140476,Faherty,second-hand reading of the FTC register
RN,140659,Kith,second-hand reading of the FTC register
RN,140892,Marine Layer,second-hand reading of the FTC register
RN,141460,Lunya,second-hand reading of the FTC register
RN,142367,Jaanuu,second-hand reading of the FTC register
RN,142781,Aime Leon Dore,second-hand reading of the FTC register
RN,143248,Reformation,seller's listing
RN,143628,Dior,second-hand reading of the FTC register
RN,143635,Petidoux,CPSC recall notice 25040
RN,144067,Outerknown,second-hand reading of the FTC register
RN,145424,Gildan,second-hand reading of the FTC register
RN,146157,Birkenstock,second-hand reading of the FTC register
RN,146214,LIVLY,CPSC recall notice 17110
RN,146779,Fendi,second-hand reading of the FTC register
RN,146919,Freshman 1996,CPSC recall notice 17106
RN,147972,Ten Thousand,second-hand reading of the FTC register
RN,149694,Girlfriend Collective,second-hand reading of the FTC register
RN,150209,La Ligne,CPSC recall notice 25427
RN,150322,Noah,CPSC recall notice 20119
RN,151055,Copper Pearl,CPSC recall notice 22139
RN,151714,NOBULL,second-hand reading of the FTC register
RN,153752,Rowing Blazers,second-hand reading of the FTC register
RN,153934,Canada Goose,second-hand reading of the FTC register
RN,154221,Warp + Weft,second-hand reading of the FTC register
RN,155448,Fair Harbor,second-hand reading of the FTC register
RN,155534,Yeezy,second-hand reading of the FTC register
RN,155582,Corridor,second-hand reading of the FTC register
RN,156007,Vera Bradley,second-hand reading of the FTC register
RN,156509,Vuori,second-hand reading of the FTC register
RN,157155,Free Birdees,CPSC recall notice 22749
RN,158230,Bad Birdie,second-hand reading of the FTC register
RN,158314,Lake Pajamas,second-hand reading of the FTC register
RN,158973,SKIMS,CPSC recall notice 24216
RN,159657,Malbon Golf,second-hand reading of the FTC register
RN,159907,Printfresh,second-hand reading of the FTC register
RN,160361,Ministry of Supply,second-hand reading of the FTC register
RN,160476,Old Navy,second-hand reading of the FTC register
RN,162838,Denim Tears,second-hand reading of the FTC register
RN,162861,LOHLA Sport,second-hand reading of the FTC register
RN,163181,Rhude,second-hand reading of the FTC register
RN,163211,Kith,second-hand reading of the FTC register
RN,164971,Janie and Jack,second-hand reading of the FTC register
RN,167033,Louis Vuitton,second-hand reading of the FTC register
RN,167300,Duck Camp,second-hand reading of the FTC register
RN,167346,Nautica,second-hand reading of the FTC register
RN,171548,Madewell,second-hand reading of the FTC register
RN,177170,Quince,second-hand reading of the FTC register
RN,177757,Primo Golf,second-hand reading of the FTC register
RN,177983,Yeezy,second-hand reading of the FTC register
CA,05553,Nike,seller's listing
CA,05633,Susan Bristol,CPSC recall notice 04529
CA,07099,TravisMathew,CPSC recall notice 25118
CA,08349,Lauren Ralph Lauren,reported from a tag
CA,17897,Old Navy,label template
CA,29504,Dots & Dreams,CPSC recall notice 23010
CA,32054,Urban Outfitters,unconfirmed
CA,35801,Lululemon,seller's listing
CA,37360,Giorgio Armani,reported from a tag
CA,50900,Calvin Klein,reported from a tag
CA,55697,RH,CPSC recall notice 19196
WPL,423,Levi's,unconfirmed
WPL,12525,Carhartt,second-hand reading of the FTC register

"""#####
static let tagWordsTXT = #####"""
# Words that tags print for their own sake, under the roles of Vocabulary.Role. A later role replaces an earlier one.
[everyday]
life|live|living|love|loved|laugh|smile|happy|happiness|joy|peace|hope|faith|believe|dream|dreams|dreamer|vibes|mood
kind|kindness|brave|bold|strong|wild|free|freedom|forever|always|never|ever|today|tomorrow|day|days|night|nights|time
year|world|earth|planet|nature|future|home|heart|soul|mind|spirit|people|friends|family|mom|mama|dad|queen|king|legend
game|play|team|win|work|hard|easy|run|ride|move|go|going|get|give|take|make|makes|making|think|feel|feels|look|looks
looking|stay|save|let|lets|need|want|know|enjoy|explore|adventure|awaits|shine|rock|party|beach|sun|sunshine|weekend
coffee|beer|hello|yes|ok|cute|beautiful|pretty|awesome|amazing|perfect|better|great|nice|little|big|real|true|one|two
first|last|every|everything|everyday|everyone|nothing|something|way|things|thing|power|magic|lucky|blessed|calm|carry
university|college|state|school|department|dept|property|class|champions|league|national|park|city|island|christmas|merry
birthday|crew|squad|change|choice|choose|responsible|responsibly|conscious|sustainable|pride|proud|proudly|passion
built|last|lasts|tough|feeling|yourself|together|again|here|there|now|more|less|most|good|bad|up|off|over|back|well
[description]
small|medium|large|extra|xlarge|xxlarge|xsmall|regular|reg|slim|classic|relaxed|loose|standard|custom|athletic|straight
skinny|stretch|fit|fits|fitted|tall|short|long|petite|petites|plus|oversize|oversized|tailored|tapered|taper|bootcut|boot
flare|flared|wide|leg|rise|mid|high|low|cropped|crop|ankle|boyfriend|curvy|modern|comfort|comfortable|maternity|husky
men|mens|man|women|womens|woman|ladies|lady|misses|kids|kid|boys|boy|girls|girl|youth|baby|infant|toddler|junior|juniors
child|children|childrens|unisex|adult|adults|newborn|years|months|homme|femme|enfant|hombre|mujer|uomo|donna|damen|herren
grand|grande|moyen|moyenne|petit|mediano|mediana|chico|chica|pequeno|pequena|unique|unica|tgrand
quality|original|authentic|genuine|premium|deluxe|luxury|luxe|fine|finest|best|superior|super|ultra|pure|new|official
essential|essentials|basic|basics|signature|limited|edition|special|exclusive|professional|performance|vintage|retro|pro
handmade|handcrafted|artisan|artisans|craftsmen|workers|union|crafted|organic|recycled|natural|eco|vegan|faux|synthetic|blend|rich|virgin|pima|egyptian|combed
ring|spun|ringspun|heavyweight|midweight|lightweight|heavy|light|weight|soft|softest|touch|smooth|brushed|washed|dyed
breathable|waterproof|windproof|repellent|resistant|proof|wicking|moisture|quick|thermal|insulated|seamless|tagless
reversible|durable|flex|flexible|active|tech|technology|control|protection|protect|support|padded|lined|wrinkle|wrinkles
stonewashed|prewashed|mercerized|mercerised|fashioned|ply|worsted|pigment|enzyme|distressed|coated|quilted|ribbed|blended
antimicrobial|antibacterial|antistatic|hypoallergenic|odor|odour|uv|upf|spf|management|cooling|compression|reflective|nonwoven
sustainably|ethically|recyclable|biodegradable|friendly|adjustable|removable|detachable|packable|unlined|irregular|seconds
memory|foam|cushion|cushioned|grip|slip|air|cool|warm|hot|cold|dry|water|hand|line|flat|clean|normal|gentle|delicate|press
jeans|jean|denim|shirt|shirts|tshirt|tee|tees|top|tops|tank|blouse|dress|dresses|skirt|jacket|jackets|coat|blazer|suit
vest|pants|pant|trousers|trouser|chino|chinos|cargo|shorts|legging|leggings|jogger|joggers|sweater|sweatshirt|hoodie|hood
pullover|cardigan|jumper|fleece|jersey|knit|knitted|woven|flannel|twill|canvas|corduroy|satin|velvet|lace|mesh|rib|tweed
chiffon|crepe|poplin|oxford|pique|terry|microfiber|microfibre|fur|sleeve|sleeves|neck|crewneck|collar|pocket|pockets|zip
button|stripe|striped|plaid|solid|floral|print|graphic|logo|bra|brief|briefs|boxer|socks|swim|sleep|lounge|shoe|shoes|boots
sneaker|sneakers|hat|cap|bag|set|piece|pack|pair|left|right|front|side|inside|outside|out|outer|inner|main|self|body|face
pink|aqua|off white|black|white|blue|navy|green|grey|gray|brown|red|yellow|purple|orange|beige|cream|ivory|silver|gold
khaki|olive|tan|charcoal|heather|indigo|burgundy|maroon|teal|coral|multi|dark|bright|noir|blanc|bleu|rouge|negro|blanco
azul|rojo|nero|bianco|schwarz|weiss|spring|summer|fall|autumn|winter|season|sale|outlet|factory|import|export|sample
london|paris|york|milan|milano|roma|rome|firenze|tokyo|seoul|berlin|amsterdam|stockholm|copenhagen|barcelona|madrid|sydney
melbourne|montreal|toronto|vancouver|chicago|boston|seattle|portland|miami|brooklyn|los|angeles|san|francisco|diego|ny|la
american|british|english|french|italian|scottish|irish|canadian|australian|european|japanese|international|worldwide
est|estd|since|established|founded|depuis|desde|seit|dal|tm|com|www|design|designs|designer|fashion|fashions|style|styles
[house]
co|company|brand|label|collection|clothing|clothiers|clothes|apparel|sportswear|knitwear|outerwear|activewear|swimwear
workwear|menswear|womenswear|wear|outfitters|sport|sports|studio|studios|atelier|couture|boutique|mills|sons|bros|brothers
goods|supply|originals|tailors|shirtmakers|woolens|footwear|lingerie|intimates|threads|store|shop
[grammar]
a|an|the|and|or|of|in|on|at|to|by|for|from|with|without|into|as|if|when|where|while|than|then|but|not|no|non|do|does|dont
is|are|be|been|was|will|may|can|must|should|has|have|it|its|this|that|these|our|your|you|we|my|me|us|all|any|only|just|so
like|before|after|under|away|per|each|very|too|what|who|how|why|am|im
de|du|des|le|les|un|une|et|ou|au|aux|en|ne|pas|avec|sans|pour|sur|par|si|el|las|del|y|con|sin|para|por|al|se|su|com|sem|em
nao|ao|da|di|il|per|senza|der|die|das|und|oder|mit|ohne|nicht|nur|von|vom|fur|bei|auf|aus|im|zu|het|een|niet|met|van|op
och|med|ej|inte|ikke|og|til|ei|nie|ve|ile
[trade]
inc|incorporated|ltd|llc|llp|plc|pty|pvt|corp|corporation|gmbh|ag|kg|ab|aps|bv|nv|oy|sa|sas|sarl|srl|spa|sl|cv|ltda|lda
sti|tic|group|holdings|enterprises|industries|trading|retail|productions|entertainment|merchandising|licensing
street|st|road|rd|ave|blvd|boulevard|suite|floor|box|po|strasse|rue|calle|avenida|av|col|tel|phone|fax|email|http|https
tour|festival|concert|cnpj|rfc|cuit|nif|cif|nit|ruc|vat|abn
lycra|tencel|lenzing|ecovero|refibra|supima|coolmax|thermolite|thinsulate|primaloft|polartec|gore|goretex|gore-tex|pertex
cordura|supplex|tactel|econyl|repreve|teflon|scotchgard|sanforized|woolmark|woolblend|vibram|ortholite|ykk|velcro|invista
dupont|dacron|orlon|oeko|oekotex|bluesign|fairtrade|gots|grs|bci|fsc|rds|rws|ginetex|clevercare|eac|ukca|rfid|ilgwu
instagram|facebook|twitter|tiktok|pinterest|youtube|gmail|hotmail|yahoo|outlook|naver|etsy|ebay|poshmark|depop|goodwill
[instruction]
machine|wash|washing|washable|handwash|launder|laundering|laundry|cycle|permanent|similar|colors|colours|color|colour|darks
separately|separate|turn|garment|garments|wearing|bleach|bleaching|chlorine|needed|necessary|desired|required|tumble|drying
dryer|dried|dryclean|drip|heat|hang|lay|iron|ironing|steam|cleaning|cleaned|cleaner|cleaners|professionally|remove|promptly
immediately|reshape|wring|twist|soak|rinse|rub|spin|spot|wipe|damp|wet|cloth|shade|sunlight|softener|softeners|conditioner
detergent|detergents|soap|mild|lukewarm|temperature|temp|setting|degrees|max|maximum|use|using|avoid|see|reverse|care
instructions|instruction|keep|fire|flame|flames|flammable|flammability|retardant|warning|caution|attention|danger|hazard
choking|suitable|intended|sleepwear|safety|please|note|important|recommended|recommend|fasten|close|closures|zippers|fade
fading|bleed|transfer|shrink|shrinkage|shrunk|preshrunk|pilling|variations|irregularities|characteristic|contact|surfaces
excluding|excludes|except|decoration|decorations|ornamentation|embroidery|embellishment|applique|elastic|trim|trims|trimming
shell|lining|interlining|filling|fill|filler|padding|insulation|contrast|upper|uppers|sole|outsole|insole|sock|balance
corps|tronc|exterieur|exterior|interieur|interior|principal|principale|garniture|esterno|interno|corpo|imbottitura|relleno
buitenstof|binnenstof|materiaal|yttertyg|foder|ytterstoff|aussenstoff|matiere|materiale|cuffs|gusset|panel|panels|ribbing
fabric|fabrics|fiber|fibers|fibre|fibres|yarn|content|contents|contains|composition|material|materials|textile|manmade
made|madein|imported|importer|distributed|distributor|designed|assembled|printed|manufactured|manufacturer|produced|sewn|mfg
origin|components|product|products|trademark|trademarks|registered|copyright|rights|license|licensed|licence|patent|patents
pending|pat|certified|tested|approved|inspected|guarantee|guaranteed|warranty|satisfaction|returns|refund|exchange|receipt
size|sizes|waist|length|chest|bust|hip|hips|inseam|height|width|cm|inches|rn|wpl|sku|upc|ean|ref|art|item|lot|batch|cut
pattern|order|code|number|qty|date|vendor|supplier|price|msrp|rrp|usd|eur|thank|thanks|visit|scan|follow|recycle|tear
laver|lavage|lavez|froide|froid|tiede|eau|couleurs|couleur|semblables|secher|sechage|sec|repasser|repassage|fer|nettoyer
nettoyage|seulement|javel|envers|plat|culbutage|doux|voir|verso|entretien|taille|tissu|doublure|fabrique|fait|importe|feu
lavar|lavado|lavese|lave|mano|maquina|agua|fria|tibia|colores|usar|secar|secado|secadora|planchar|plancha|seco|solo|cloro
blanqueador|lejia|exprimir|ciclo|reves|reverso|dorso|cuidado|cuidados|sombra|talla|tela|tejido|forro|cuerpo|hecho|fabricado
importado|importador|lavagem|mao|cores|ferro|passar|alvejar|alvejante|tambor|tamanho|tecido|feito|industria|fogo|fuego
waschen|handwasche|feinwasche|bugeln|farben|links|reinigen|reinigung|bleichen|feuer|grosse|futter|oberstoff|hergestellt
lavare|lavaggio|stirare|secco|acqua|fredda|colori|rovescio|taglia|tessuto|fodera|prodotto|wassen|handwas|strijken|drogen
kleuren|binnenstebuiten|bleken|maat|voering|gemaakt|farger|farver|storlek|prac|pranie|kolorami|rozmiar|sklad|beden|kumas
astar|kuru|elde|ters|cuci|jangan|setrika|giat|khong|pesu|mosas
[stem]
cleanab|washab|bleach|launder|drycl|tumbl|javelis|javellis|blanchi|blanque|nettoy|repass|separe|separa|similai|similar|instruc|istruz|composi|exclus|decorac|decorat
temperat|fabricad|fabriqu|fabbric|confecc|confect|distribu|importad|advert|avertiss|attenz|achtung|precauc|mantener|manten
limpi|limpe|planch|centrifug|candegg|asciug|lavab|lavor|waschb|waschm|wasche|trockn|pflege|zusammens|obermat|ahnlich|getrennt
schonwas|wasvoor|vervaard|samenstel|droogtr|tvatt|torktum|stryk|tillverk|liknande|vaske|maskinvask|maskintv|handtv|lignende
torretum|fremstil|produsert|pestava|konepes|kasinpes|silit|valmist|prasow|wybiel|suszy|suszar|czysci|wyproduk|podobn|zehl
vyrob|slozeni|moshat|vasal|szarit|spala|calcat|yikay|yikam|yikan|utule|agartic|kurutm|temizl|uretil|kullanil|santrif

"""#####
}
