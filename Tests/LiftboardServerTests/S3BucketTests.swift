import Testing

@testable import LiftboardOutgoing

/// These only work out addresses. Nothing is sent.
struct S3BucketTests {
  @Test(arguments: [
    ("s3://team/a/b/", [:], "https://team.s3.us-east-1.amazonaws.com/a/b"),
    ("s3://a.org", ["AWS_REGION": "eu-west-1"], "https://s3.eu-west-1.amazonaws.com/a.org"),
    (
      "s3://team", ["AWS_DEFAULT_REGION": "cn-north-1"],
      "https://team.s3.cn-north-1.amazonaws.com.cn"
    ),
    ("s3://team/a", ["AWS_ENDPOINT_URL": "http://[::1]:9000/s3/"], "http://[::1]:9000/s3/team/a"),
  ])
  func theBucketIsInTheHostOnlyAtAmazon(address: String, variables: [String: String], url: String)
    throws
  {
    let keys = ["AWS_ACCESS_KEY_ID": "id", "AWS_SECRET_ACCESS_KEY": "secret"]
    #expect(try S3Bucket(address, caFile: nil) { variables[$0] ?? keys[$0] }.url == url)
  }
}
