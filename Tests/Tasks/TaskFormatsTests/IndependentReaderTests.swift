import Foundation
import Platform
import TaskCore
import TestSupport
import Testing

@testable import TaskFormats

/// Other programs, from Debian, read what Rowan writes.
struct IndependentReaderTests {
    let home: ScratchHome
    let document: TaskDocument

    init() throws {
        home = try ScratchHome()
        var random = SeededGenerator(seed: 7)
        document = random.documentOfLists(tasksInEach: 30)
    }

    private func python(_ format: TaskFormat, _ script: String) throws -> [Core] {
        try format.write(document, to: BytePath(home["out"]))
        let run = try home.run(
            "/usr/bin/python3", ["-c", "import json\n\(script)\nprint(json.dumps(tasks))"])
        try #require(run.status == 0, "\(run.errors)")
        return try JSONDecoder().decode([Core].self, from: Data(run.output.utf8))
    }

    @Test func pythonReadsICalendar() throws {
        let found = try python(
            .iCalendar,
            """
            import icalendar, re
            data = open('out', 'rb').read()
            assert all(len(line) <= 75 for line in data.split(b'\\r\\n'))
            todos = icalendar.Calendar.from_ical(data).walk('VTODO')
            assert all('UID' in t and 'DTSTAMP' in t and not t.errors for t in todos)
            assert all('DTSTART' in t for t in todos if 'RRULE' in t)
            assert all(type(t['DTSTART'].dt) is type(t['DUE'].dt) for t in todos if 'DTSTART' in t and 'DUE' in t)
            # icalendar 4 unescapes a text twice, so one with a backslash is taken from its line.
            lines = icalendar.parser.Contentlines.from_ical(data)
            for name in 'SUMMARY', 'X-ROWAN-SECTION':
                for t, line in zip(todos, (l for l in lines if l.startswith(name + ':'))):
                    if '\\\\\\\\' in line:
                        t[name] = re.sub(r'\\\\(.)', lambda m: m[1].replace('n', '\\n'), line[len(name) + 1:])
            tasks = [dict(
                title=t['SUMMARY'], section=t['X-ROWAN-SECTION'], done=t['STATUS'] == 'COMPLETED',
                priority={0: 'none', 1: 'high', 5: 'medium', 9: 'low'}[t.get('PRIORITY', 0)],
                due=t['DUE'].dt.isoformat()[:10] if 'DUE' in t else None) for t in todos]
            """)
        #expect(found == document.cores)
    }

    @Test func pythonReadsCSV() throws {
        let found = try python(
            .csv,
            """
            import csv, re
            rows = list(csv.DictReader(open('out', encoding='utf-8-sig', newline=''), strict=True))
            assert not any(c.startswith(tuple('=+-@\\t')) for r in rows for c in r.values())
            plain = lambda c: re.sub(r"^'(?=['\\s]*[-=+@])", '', c)
            tasks = [dict(title=plain(r['Title']), section=plain(r['Section']), done=r['Done'] == 'yes',
                priority=r['Priority'] or 'none', due=r['Due'] or None) for r in rows]
            """)
        #expect(found == document.cores)
    }

    @Test func pythonReadsJSON() throws {
        #expect(try python(.json, "tasks = json.load(open('out'))['tasks']") == document.cores)
    }

    @Test func cmarkShowsABoxForEachTask() throws {
        try TaskFormat.markdown.write(document, to: BytePath(home["out.md"]))
        let html = try home.run("cmark-gfm", ["-e", "tasklist", "out.md"]).output
        #expect(html.components(separatedBy: "<input type=\"checkbox\"").count - 1 == 90)
        #expect(
            html.components(separatedBy: "<h2>").count - 1
                == Set(document.tasks.map(\.section)).count {
                    document.directory.section($0)?.isTop == false
                })
    }

    @Test func todoTxtCommandFindsProjectsContextsAndPriorities() throws {
        let tasks = try read(
            """
            Title,Section,Priority,Done,Tags,Due
            Call +44 about @lunch,Home office,high,,phone,2027-03-05
            (A) is not a priority,,,,,
            Sweep,Garden,high,yes,,
            """, as: "a.csv")
        try TaskFormat.todoTxt.write(tasks.document, to: BytePath(home["todo.txt"]))
        try "export TODO_DIR=. TODO_FILE=todo.txt DONE_FILE=done.txt REPORT_FILE=report.txt\n"
            .write(toFile: home["config"], atomically: true, encoding: .utf8)
        func todo(_ action: String) throws -> [Substring] {
            try home.run("todo-txt", ["-d", home["config"], "-p", action]).output.split(
                separator: "\n")
        }
        #expect(try todo("listproj") == ["+Garden", "+Home_office"])
        #expect(try todo("listcon") == ["@phone"])
        let urgent = try todo("listpri").filter { $0.contains("(A)") }
        #expect(urgent.count == 1 && urgent[0].hasSuffix("due:2027-03-05"))
        #expect(try todo("archive").first?.hasSuffix("Sweep +Garden pri:A") == true)
    }
}
