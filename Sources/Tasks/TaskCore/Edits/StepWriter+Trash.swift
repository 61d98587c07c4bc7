import Database

extension StepWriter {
    /// The time to put on what goes to the Trash now. It tells those tasks from all others there.
    func trashTime() throws -> Timestamp {
        var time: Timestamp = now
        while try database.integer("SELECT 1 FROM tasks WHERE trashed = ?", [time]) != nil {
            time = Timestamp(milliseconds: time.milliseconds + 1)
        }
        return time
    }

    /// Those that are there already keep their time.
    func trash(_ tasks: [TaskRecord], at time: Timestamp) throws {
        for var task in tasks where task.trashed == nil {
            task.trashed = time
            try write(task)
        }
    }
}
