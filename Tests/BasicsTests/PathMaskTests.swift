import Basics
import Testing

struct PathMaskTests {
  @Test func absoluteIDsKeepJustEnoughToStayDistinct() {
    let ids = ["/home/ann/mon/1.jpg", "/home/ann/tue/1.jpg", "C:/Users/ann/wed/2.jpg", "photos/3.jpg"]
    #expect(ids.map(PathMask(ids: ids).id) == ["…/mon/1.jpg", "…/tue/1.jpg", "…/wed/2.jpg", "photos/3.jpg"])
    #expect(PathMask(ids: [ids[0]]).id(ids[0]) == "…/1.jpg")
  }

  @Test(arguments: [
    ("cannot open /home/ann/My Photos/1.jpg", "cannot open …/1.jpg"),
    (#""/var/mobile/a.heic" is gone"#, #""…/a.heic" is gone"#),
    (#"C:\Users\ann\1.jpg"#, "…/1.jpg"),
    (#"("C:\\Users\\ann\\1.jpg")"#, #"("…/1.jpg")"#),
    (#"\\nas\ann\1.jpg"#, "…/1.jpg"),
    ("file:///Users/ann/1.jpg", "…/1.jpg"),
    ("smb://nas/ann/1.jpg", "…/1.jpg"),
    ("~ann/haul/1.jpg", "…/1.jpg"),
    ("/Users/Ann Lee/1.jpg|/Users/Ann Lee/2.jpg", "…/1.jpg|…/2.jpg"),
    (#"as in "/Users/Ann L…""#, #"as in "…/""#),
    ("S/P/CH and photos/mon/1.jpg", "S/P/CH and photos/mon/1.jpg"),
    ("shell / lining / trim", "shell / lining / trim"),
  ])
  func foldersLeaveText(text: String, masked: String) { #expect(PathMask.text(text) == masked) }
}
