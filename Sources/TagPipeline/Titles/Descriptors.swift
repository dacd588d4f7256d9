/// The words with which sellers describe a garment, and which so name no brand.
enum Descriptors {
  private static let state = """
    nwt|nwot|nib|nip|nwob|bnwt|bnwot|bnib|bn|euc|vguc|guc|nwd|new|brand|with|without|w|o|tag|tags|like|never|worn
    once|used|gently|pre|owned|preowned|mint|excellent|great|good|condition|deadstock|vintage|vtg|vntg|vint|retro
    rare|htf|authentic|auth|genuine|original|official|og|y|k|sale|flash|clearance|reduced|price|drop|firm|final
    free|ship|shipping|fs|hold|on|lot|of|bundle|set|pair|pairs|pack|pc|pcs|piece|two|three|four|five|the|a|an
    and|in|for|obo|msrp|retail|rm|last|chance|nice|cute|super|very|beautiful|gorgeous|pretty|lovely|adorable
    sexy|stunning|amazing|awesome|cozy|comfy|soft|warm|cool|hot|trendy|stylish|elegant|fancy|unique|perfect
    """
  private static let wearers = """
    men|mens|man|women|womens|woman|womans|ladies|lady|boy|boys|girl|girls|kid|kids|youth|junior|juniors|jr|teen
    baby|infant|toddler|unisex|adult|maternity|misses|size|sz|sizes|plus|petite|tall|big|regular|reg|extra
    x|xxs|xs|s|m|l|xl|xxl|xxxl|sm|med|lg|lrg|small|medium|large|xsmall|xlarge|os|one|t|p|r|b|c|d|dd|ddd|us|uk|eu
    """
  private static let colours = """
    black|blk|white|grey|gray|charcoal|silver|gold|red|maroon|burgundy|wine|pink|rose|blush|coral|peach|salmon
    orange|rust|yellow|mustard|green|olive|lime|sage|teal|turquoise|aqua|blue|navy|royal|indigo|cobalt|purple
    lavender|lilac|violet|plum|mauve|magenta|fuchsia|brown|tan|camel|khaki|beige|taupe|cream|ivory|nude|off|dark
    light|bright|pale|deep|neon|pastel|heather|heathered|multi|multicolor|multicolored|colorful|color|colored
    solid|striped|stripe|plaid|checked|floral|paisley|polka|dot|camo|leopard|print|printed|graphic|logo|tie|dye
    """
  private static let makes = """
    cotton|wool|merino|cashmere|silk|satin|linen|leather|suede|faux|fur|denim|jean|corduroy|velvet|velour|lace
    mesh|chiffon|nylon|flannel|knit|crochet|sequin|sheer|ribbed|quilted|embroidered|distressed|ripped|destroyed
    faded|wash|washed|acid|stretch|slim|skinny|straight|bootcut|boot|cut|flare|wide|leg|relaxed|fit|fitted|loose
    oversized|boyfriend|cropped|crop|high|mid|low|rise|waist|waisted|long|short|sleeve|sleeved|sleeveless
    strapless|halter|v|neck|crew|hooded|zip|up|down|button|wrap|maxi|midi|mini|cargo|capri|bomber|puffer|moto
    casual|formal|classic|basic|boho|summer|winter|spring|fall|work|workout|athletic|active|running|yoga|sport
    sports|swim|golf|party|prom|cocktail|wedding|style|fashion|boutique|designer|bottom|bottoms|outfit|pant
    """
  private static let all = Lexicon(listing: [state, wearers, colours, makes].joined(separator: "\n"))

  /// Whether the word is a number, a garment or any other word of description.
  static func contains(_ title: TitleText, at index: Int) -> Bool {
    title.isNumber(index) || all.contains(title.spelling(of: index..<index + 1))
      || isGarment(title, at: index)
  }

  static func isGarment(_ title: TitleText, at index: Int) -> Bool {
    GarmentFamily.isGarment(title.spelling(of: index..<index + 1))
  }
}
