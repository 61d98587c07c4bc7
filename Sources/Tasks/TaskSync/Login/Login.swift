/// What a server is told and asked to prove. It lives in memory alone.
struct Login {
    /// The password goes to no other site.
    let site: Address
    let user: String
    let password: String
    /// Of a certificate that the user trusts, whoever has signed it.
    let fingerprint: String?
}
