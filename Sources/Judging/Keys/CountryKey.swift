/// The key of a country of origin, such as `Viet Nam` or `Made in the U.S.A.`.
enum CountryKey {
  /// The last words of phrases such as "made in", "product of" and "fabriqué aux".
  private static let prepositions: Set = [
    "in", "of", "origin", "en", "au", "aux", "em", "na", "no", "di", "the", "los",
  ]

  static func of(_ text: String) -> String {
    let words = text.spelledWords
    let whole = words.joined()
    if let known = Synonyms.countries[whole] { return known }
    for (index, word) in words.enumerated() where prepositions.contains(word) {
      let rest = words.dropFirst(index + 1).joined()
      if let known = Synonyms.countries[rest] { return known }
    }
    let madeIn = ["made", "in"]
    guard words.starts(with: madeIn), words != madeIn else { return whole }
    return words.dropFirst(madeIn.count).joined()
  }
}

extension Synonyms {
  /// A label may name a country in any of these ways. A name that is not here equals only itself.
  fileprivate static let countries = Synonyms(
    """
    Albania: Albanie, Albanien
    Argentina: Argentine
    Armenia: Arménie
    Australia: Australie
    Austria: Autriche, Österreich
    Bahrain: Bahreïn
    Bangladesh: Bangladesch, Bangladés, Bangladeche, Бангладеш, 孟加拉, 孟加拉国, バングラデシュ
    Belarus: Biélorussie
    Belgium: Belgique, Bélgica
    Bolivia: Bolivie
    Bosnia and Herzegovina: Bosnia, Bosnia-Herzegovina, Bosnie
    Brazil: Brasil, Brésil
    Brunei
    Bulgaria: Bulgarie, Bulgarien
    Cambodia: Cambodge, Camboya, Camboja, Kambodscha, Cambogia, Kamboja, Камбоджа, 柬埔寨, カンボジア
    Canada: Kanada
    Chile: Chili
    China: Chine, Cina, PRC, P.R. China, People's Republic of China, RPC, Kina, Chiny
    China: Tiongkok, Китай, Китае, 中国, 中國, 중국
    Colombia: Colombie
    Costa Rica
    Croatia: Croatie
    Czechia: Czech Republic
    Denmark: Danemark
    Dominican Republic: République Dominicaine, República Dominicana, Dominican Rep, Dom Rep
    Dominican Republic: Rep Dominicana
    Ecuador: Équateur
    Egypt: Égypte, Egipto, Egitto, Ägypten, Egito, 埃及
    El Salvador: Salvador
    Estonia: Estonie
    Eswatini: Swaziland
    Ethiopia: Éthiopie, Etiopía
    European Union: EU, Europe, UE
    Fiji: Fidji
    Finland: Finlande
    France: Francia, Frankreich, França
    Georgia: Géorgie
    Germany: Allemagne, Alemania, Deutschland, West Germany, Germania
    Ghana
    Greece: Grèce, Grecia
    Guatemala
    Haiti
    Honduras: 洪都拉斯
    Hong Kong: British Hong Kong, British Crown Colony of Hong Kong, 香港
    Hungary: Hongrie, Ungarn
    Iceland: Islande
    India: Inde, Indien, Индия, 印度, インド
    Indonesia: Indonésie, Indonesien, Индонезия, 印度尼西亚, 印尼, インドネシア
    Ireland: Irlande, Republic of Ireland
    Israel
    Italy: Italie, Italia, Italien, Италия, 意大利, イタリア
    Jamaica: Jamaïque
    Japan: Japon, Giappone, 日本
    Jordan: Jordanie, Jordania, Jordanien, Giordania, 约旦
    Kenya: Kenia
    Laos: Lao PDR
    Latvia: Lettonie
    Lesotho: Lesoto
    Lithuania: Lituanie, Lituania
    Macau: Macao
    Madagascar: Madagaskar
    Malaysia: Malaisie, Malasia, Malesia, 马来西亚
    Maldives
    Malta: Malte
    Mauritius: Maurice, Île Maurice, Mauricio
    Mexico: Mexique, Messico, Mexiko, 墨西哥
    Moldova: Moldavie, Moldavia
    Mongolia: Mongolie
    Morocco: Maroc, Marruecos, Marocco, Marokko, Marrocos, Марокко, 摩洛哥
    Myanmar: Burma, Birmanie, Birmania, 缅甸, ミャンマー
    Nepal
    Netherlands: Holland, Pays-Bas
    New Zealand: Nouvelle-Zélande
    Nicaragua
    North Macedonia: Macedonia, Macédoine
    Northern Mariana Islands: Saipan, Northern Marianas, N. Mariana Islands
    Norway: Norvège
    Oman
    Pakistan: Paquistão, Paquistán, Пакистан, 巴基斯坦
    Panama
    Paraguay
    Peru: Pérou, 秘鲁
    Philippines: Filipinas, Philippinen, Filippine, 菲律宾
    Poland: Pologne, Polonia, Polen
    Portugal: Portogallo, 葡萄牙
    Qatar
    Romania: Roumanie, Rumania, Rumänien
    Russia: Russie, Russian Federation, Россия, России
    Serbia: Serbie
    Singapore: Singapour, Singapur
    Slovakia: Slovaquie
    Slovenia: Slovénie
    South Africa: Afrique du Sud
    South Korea: Korea, Republic of Korea, Corée, Corea, S. Korea, 韩国, 한국, 대한민국
    Spain: Espagne, España, Spanien, Spagna
    Sri Lanka: 斯里兰卡
    Sweden: Suède
    Switzerland: Suisse
    Taiwan: Taiwan ROC, Republic of China, 台湾, 台灣
    Tanzania: Tanzanie
    Thailand: Thaïlande, Tailandia, Thailandia, Таиланд, 泰国, タイ
    Tunisia: Tunisie, Túnez, Tunesien
    Turkey: Türkiye, Turquie, Turquía, Turchia, Türkei, Турция, Турции, 土耳其
    Turkmenistan
    Ukraine: Ucrania
    United Arab Emirates: UAE
    United Kingdom: UK, England, Scotland, Wales, Great Britain, Britain, Gt Britain
    United Kingdom: Northern Ireland, Angleterre, Royaume-Uni, Reino Unido, GB
    Uruguay
    USA: US, United States, United States of America, America, États-Unis
    USA: Estados Unidos, EE.UU., EUA, É.-U., California, Los Angeles, Hawaii, New York
    USA: NYC
    Uzbekistan: Ouzbékistan
    Vietnam: Vietname, Вьетнам, Вьетнаме, 越南, ベトナム, 베트남
    Yugoslavia: Yougoslavie
    """)
}
