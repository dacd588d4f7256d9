/// The key of a blend, such as `70 rayon; 30 nylon`, `30% Polyamide, 70% Viscose` or `Cotton 100%`.
enum MaterialsKey {
  static func of(_ text: String) -> String {
    let terms = text.terms
    let shares = terms.compactMap(\.number)
    guard !shares.isEmpty else { return terms.joined() }
    // There is a name, perhaps empty, before the first share and after each one.
    let names = terms.split(omittingEmptySubsequences: false) { $0.number != nil }
    let namesComeFirst = terms.last?.number != nil
    var blend: [String: Double] = [:]
    for (share, name) in zip(shares, names.dropFirst(namesComeFirst ? 0 : 1)) {
      blend[fibre(named: name), default: 0] += share
    }
    let parts = blend.sorted { $0.key < $1.key }.map { fibre, share in "\(share) \(fibre)" }
    return parts.joined(separator: "; ")
  }

  /// The generic name among words such as "organic cotton".
  private static func fibre(named words: ArraySlice<String>) -> String {
    let whole = words.joined()
    if let known = Synonyms.fibres[whole] { return known }
    let named = words.compactMap { Synonyms.fibres[$0] }
    // Viscose that is made from bamboo is rayon.
    if named.starts(with: ["bamboo", "rayon"]) { return "rayon" }
    return named.first ?? whole
  }
}

extension Synonyms {
  /// A label may name a fibre in any of these ways. A name that is not here equals only itself.
  fileprivate static let fibres = Synonyms(
    """
    cotton: coton, algodon, algodao, baumwolle, cotone, katoen, bomull, bomuld, puuvilla
    cotton: puuvillaa, bawelna, bavlna, pamut, pamuk, bumbac, bombaz, katun, kapas
    cotton: medvilne, kokvilna, puuvill, coto, supima, хлопок, памук, бавовна, βαμβάκι, 棉
    cotton: 綿, 면, قطن
    polyester: poliester, poliestere, polyesteri, polyesteria, poliesteris, poliesters
    polyester: poliszter, polieszter, polyster, poly, dacron, elastomultiester, полиэстер
    polyester: полиестер, поліестер, πολυεστέρας, 聚酯纤维, 聚酯纖維, 涤纶, ポリエステル, 폴리에스터, 폴리에스테르
    nylon: polyamide, polyamid, poliamida, poliammide, poliamid, poliamide, polyamidi
    nylon: nailon, nilon, naylon, полиамид, нейлон, 锦纶, 尼龙, 尼龍, 聚酰胺纤维, ナイロン, 나일론
    spandex: elastane, elasthanne, elasthane, elasthan, elastan, elastano, elastaan
    spandex: elastaani, elastanne, elasztan, elastam, elastana, lycra, эластан, еластан, 氨纶
    spandex: 彈性纖維, 폴리우레탄
    rayon: viscose, viscosa, viskose, viskos, viskoza, viskoosi, viskoz, wiskoza, viszkoz
    rayon: vascoza, rayonne, ecovero, вискоза, 粘纤, 粘胶纤维, レーヨン, 레이온
    wool: merino, merinos, lambswool, laine, lana, wolle, schurwolle, merinowolle
    wool: lammwolle, wol, ull, uld, welna, vlna, gyapju, шерсть, 羊毛, 绵羊毛, ウール
    acrylic: acrylique, acrilico, acrilica, acryl, polyacryl, polyacrylic, akryl, akril
    acrylic: akrilik, orlon, акрил, 腈纶, アクリル
    silk: soie, seda, seide, seta, zijde, silke, jedwab, шелк, 桑蚕丝, シルク, 絹
    linen: lin, lino, leinen, linho, linnen, flax, лен, 亚麻
    cashmere: cachemire, cachemira, kaschmir, kasjmier, kashmir, caxemira, кашемир, 山羊绒, カシミヤ
    modal: micromodal, модал, 莫代尔
    lyocell: tencel, liocel, liocell, lyocel, 莱赛尔
    acetate: acetato, acetat, azetat, 醋纤
    triacetate: triacetato, triacetat
    cupro: bemberg
    ramie: ramio, rami
    hemp: chanvre, canamo, hanf, canapa
    bamboo: bambou, bambu, bambus
    alpaca: alpaga, alpaka
    mohair: moher
    angora
    camel: camelhair, chameau
    yak
    leather: cuir, cuero, leder, pelle, piel, suede, lambskin, cowhide
    down: duvet, plumon, daunen, piumino
    feather: feathers, plume, plumes, pluma, plumas, federn
    polyurethane: poliuretano, polyurethan, poliuretan, ポリウレタン
    polypropylene: polipropileno, polypropylen, polipropilene
    polyethylene: polietileno
    olefin
    modacrylic: modacrylique, modacrilico, modacryl
    metallic: metal, lurex, metallise, metallique, metalico, metalica, metallised, metallized
    elasterell: elasterell-p
    elastodiene
    rubber: caoutchouc, caucho, latex
    pvc: vinyl, polyvinyl chloride
    aramid: nomex, kevlar
    jute
    other: autres fibres, otras fibras, andere fasern, altre fibre
    """)
}
