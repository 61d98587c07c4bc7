/// Waits until `condition` holds, and says whether it came to.
@discardableResult
package func eventually(isolation: isolated (any Actor)? = #isolation, _ condition: () -> Bool)
    async
    -> Bool
{
    let end = ContinuousClock.now + .seconds(20)
    while !condition(), .now < end { try? await Task.sleep(for: .milliseconds(5)) }
    return condition()
}
