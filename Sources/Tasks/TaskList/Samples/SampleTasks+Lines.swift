import TaskCore

extension SampleTasks {
    /// Each line is quick add's text, after `x` if it is done and `-` if it is a subtask.
    /// A `|` starts its notes, and `~` means that it was due two days ago.
    static let sections: [(name: String, lines: String)] = [
        (
            SectionRecord.inboxName,
            """
            Call the dentist !high @phone today
            ~ Return the library books @errands
            Reply to the invitation tomorrow | The party starts at seven. Ask what to bring.
            Find a birthday present !medium @errands in 5 days
            x Pick up the parcel @errands
            """
        ),
        (
            "Work",
            """
            Prepare the quarterly review !high in 3 days | Twenty minutes, then questions.
            x - Collect the figures
            - Draft the slides today
            - Rehearse once, with a timer
            Send the weekly update !medium every friday
            ~ Submit travel expenses !low @admin
            Review the new onboarding guide @reading
            Book a room for the workshop @admin in 2 weeks
            Clear the inbox every weekday
            x Renew the domain name @admin
            """
        ),
        (
            "Home",
            """
            Water the plants every 3 days
            Paint the hallway !medium @weekend in 9 days
            x - Choose a colour | Sage green, matt.
            x - Buy brushes and tape @errands
            - Fill the cracks
            - Put on two coats
            Pay the rent !high every month in 6 days
            Take out the recycling every tuesday
            Fix the dripping tap !low @weekend
            Test the smoke alarms every 6 months in 3 weeks
            """
        ),
        (
            "Groceries",
            """
            Oat milk
            Sourdough bread
            Tomatoes & basil
            Coffee beans !medium
            Crème fraîche
            x Olive oil
            x Lemons
            """
        ),
        (
            "Trip to Lisbon",
            """
            Renew the passport !high @admin in 4 days | Needs two photos and the old passport.
            x Book the flights
            Find a place to stay !medium in 12 days
            Plan three days
            - Ride tram 28 early in the morning
            - Take the train to Sintra
            - Watch the sunset from a miradouro
            Learn twenty words of Portuguese !low
            Pack in 5 weeks
            """
        ),
        (
            "Health",
            """
            Go for a run @outside every monday
            Stretch for ten minutes every day
            Book an eye test !low @phone in 1 month
            x Pump up the bicycle’s tyres
            """
        ),
        (
            "Someday",
            """
            Read Middlemarch @reading
            Learn to bake croissants @weekend
            Sort the old photographs
            Plant a rowan tree @outside | It likes sun, and the birds like its berries.
            Walk the coast path @outside
            """
        ),
    ]
}
