import TagPipeline
import Testing

@Suite struct CountryTests {
  @Test(arguments: [
    ("MADE IN VIET NAM", "Vietnam"), ("Made in the U.S.A.", "USA"), ("MADE IN SCOTLAND", "United Kingdom"),
    ("FABRIQUÉ EN CHINE", "China"), ("HECHO EN MÉXICO", "Mexico"), ("FABRIQUÉ AUX ÉTATS-UNIS", "USA"),
    ("MADE IN THE\nDOMINICAN REPUBLIC", "Dominican Republic"), ("MADEININDONESIA", "Indonesia"),
    ("中国制造", "China"),
    ("MADE IN / FABRIQUÉ AU / HECHO EN: PERU", "Peru"), ("DESIGNED IN USA MADE IN CHINA", "China"),
    ("FABRIC MADE IN ITALY\nMADE IN ROMANIA", "Romania"),
    ("ASSEMBLED IN MEXICO OF U.S. COMPONENTS", "Mexico"),
  ])
  func readsTheOrigin(text: String, country: String) { #expect(TagFixture.text(text).country == country) }

  @Test(arguments: [
    ("MADE IN FHILIFFIHES", "Philippines"), ("MAOE 1N TURKEY", "Turkey"), ("MADE IN BANGL", "Bangladesh"),
    ("MADE INULS.A", "USA"), ("N CAMBODIA", "Cambodia"), ("MAD\nGREECE\nFAB\nGRECE", "Greece"),
    ("MADE IN INDIA\nFABRIQUE EN INDONESIE\nHECHO EN INDONESIA", "Indonesia"),
  ])
  func readsADamagedOrigin(text: String, country: String) {
    #expect(TagFixture.photo(text: text).country == country)
  }

  @Test(arguments: [
    "MADE IN", "MADE IN MAL", "MADE IN NARNIA", "MADE IN CHUA", "Mad Engine", "DESIGNED IN ITALY",
    "PARIS\nFRANCE", "US 10 UK 14",
    "OF U.S.A. FABRIC",
    "MADE IN CHINA\nMADE IN INDIA", "MADE IN LIMITED NUMBERS",
  ])
  func claimsNoOrigin(text: String) { #expect(TagFixture.photo(text: text).country == nil) }
}
