"""caldav.py PORT FOLDER: a small CalDAV server on loopback that misbehaves on demand.

It keeps lists as Radicale does, in FOLDER/collection-root/test, and takes the login test:secret.
FOLDER/faults.json is a list of faults, each of which meets one request and is then removed:

    {"method": "PUT", "containing": text in the path or body, "skip": requests to let pass,
     "times": how often, "act": one of the act_ functions below, "value": what that takes}

Each request is a line of JSON in FOLDER/log. With FOLDER/cert.pem it speaks TLS, and with
FOLDER/digest it asks for Digest authentication.
"""
import base64
import hashlib
import json
import pathlib
import re
import shutil
import ssl
import sys
import threading
import time
import urllib.parse
import urllib.request
import xml.etree.ElementTree as ElementTree
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.sax.saxutils import escape

FOLDER = pathlib.Path(sys.argv[2])
ROOT = FOLDER / "collection-root"
PROPERTIES = ".Radicale.props"
DAV, CALDAV = "{DAV:}", "{urn:ietf:params:xml:ns:caldav}"
LOCK = threading.Lock()


def md5(text):
    return hashlib.md5(text.encode()).hexdigest()


def etag(file):
    return '"%s"' % hashlib.md5(file.read_bytes()).hexdigest()


def members(folder):
    return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))


def element(name, content):
    namespace, local = name[1:].split("}")
    return '<%s xmlns="%s">%s</%s>' % (local, namespace, content, local)


def response(href, values):
    found = "".join(element(*value) for value in values.items())
    return ("<response><href>%s</href><propstat><prop>%s</prop>"
            "<status>HTTP/1.1 200 OK</status></propstat></response>" % (href, found))


def describe(entry, with_data=False):
    href = urllib.parse.quote("/" + str(entry.relative_to(ROOT)).strip("."))
    values = {DAV + "current-user-principal": "<href>/test/</href>",
              CALDAV + "calendar-home-set": '<href xmlns="DAV:">/test/</href>'}
    if entry.is_file():
        values = {DAV + "getetag": etag(entry)}
        if with_data:
            values[CALDAV + "calendar-data"] = escape(entry.read_text(errors="replace"))
    elif (entry / PROPERTIES).exists():
        stored = json.loads((entry / PROPERTIES).read_text())
        values = {name: escape(text) for name, text in stored.items() if name.startswith("{")}
        values.setdefault(DAV + "displayname", escape(stored.get("D:displayname", "")))
        values[DAV + "resourcetype"] = "<collection/>" + element(CALDAV + "calendar", "")
        values["{http://calendarserver.org/ns/}getctag"] = md5(
            "".join(file.name + etag(file) for file in members(entry)))
        if (entry / ".read-only").exists():
            values[DAV + "current-user-privilege-set"] = "<privilege><read/></privilege>"
    return response(href, values)


def multistatus(responses):
    return 207, '<multistatus xmlns="DAV:">%s</multistatus>' % "".join(responses)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def serve(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.entry = ROOT / urllib.parse.unquote(self.path).strip("/")
        with LOCK:
            with open(FOLDER / "log", "a") as log:
                headers = {name.lower(): value for name, value in self.headers.items()}
                print(json.dumps({"method": self.command, "path": self.path, **headers}), file=log)
            fault = self.take_fault()
        if fault:
            getattr(self, "act_" + fault["act"])(fault.get("value"))
        else:
            self.reply(*self.answer())

    do_PROPFIND = do_PROPPATCH = do_REPORT = do_MKCALENDAR = do_GET = do_PUT = do_DELETE = serve

    def log_message(self, *_):
        pass

    def take_fault(self):
        file = FOLDER / "faults.json"
        faults = json.loads(file.read_text()) if file.exists() else []
        for fault in faults:
            text = self.path + self.body.decode(errors="replace")
            if fault["method"] not in ("", self.command) or fault["containing"] not in text:
                continue
            is_due = fault["skip"] == 0
            fault["times" if is_due else "skip"] -= 1
            file.write_text(json.dumps([each for each in faults if each["times"]]))
            return fault if is_due else None

    def reply(self, status, text="", headers={}):
        data = text.encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def is_signed_in(self):
        given = self.headers.get("Authorization", "")
        if not (FOLDER / "digest").exists():
            return given == "Basic " + base64.b64encode(b"test:secret").decode()
        parts = urllib.request.parse_keqv_list(urllib.request.parse_http_list(given[7:])) \
            if given.startswith("Digest ") else {}
        return bool(parts) and parts["response"] == md5(":".join([
            md5("test:lists:secret"), parts["nonce"], parts["nc"], parts["cnonce"], "auth",
            md5(self.command + ":" + parts["uri"])]))

    def answer(self):
        if not self.is_signed_in():
            scheme = 'Digest nonce="1", qop="auth",' if (FOLDER / "digest").exists() else "Basic"
            return 401, "", {"WWW-Authenticate": scheme + ' realm="lists"'}
        with LOCK:
            if self.command not in ("PUT", "MKCALENDAR") and not self.entry.exists():
                return 404, ""
            return getattr(self, self.command.lower())()

    def propfind(self):
        below = members(self.entry) if self.headers["Depth"] == "1" else []
        return multistatus(map(describe, [self.entry] + below))

    def report(self):
        request = ElementTree.fromstring(self.body)
        if request.tag == CALDAV + "calendar-query":
            kind = list(request.iter(CALDAV + "comp-filter"))[-1].get("name")
            return multistatus(describe(file) for file in members(self.entry)
                               if "BEGIN:" + kind in file.read_text(errors="replace"))
        hrefs = [href.text for href in request.iter(DAV + "href")]
        files = [ROOT / urllib.parse.unquote(href).strip("/") for href in hrefs]
        return multistatus(describe(file, with_data=True) for file in files if file.exists())

    def proppatch(self):
        file = self.entry / PROPERTIES
        stored = json.loads(file.read_text()) if file.exists() else {}
        values = ElementTree.fromstring(self.body).find(".//" + DAV + "prop")
        for value in values:
            if value.text:
                stored[value.tag] = value.text
        file.write_text(json.dumps(stored))
        return multistatus([response(self.path, {value.tag: "" for value in values})])

    def mkcalendar(self):
        if self.entry.exists():
            return 405, ""
        self.entry.mkdir()
        self.proppatch()
        return 201, ""

    def get(self):
        return 200, self.entry.read_text(errors="replace"), {"ETag": etag(self.entry)}

    def is_stale(self):
        if self.entry.exists():
            return self.headers.get("If-Match") != etag(self.entry)
        return self.headers.get("If-None-Match") != "*"

    def put(self):
        if not self.entry.parent.exists():
            return 409, ""
        if self.is_stale():
            return 412, ""
        self.entry.write_bytes(self.body)
        return 201, "", {"ETag": etag(self.entry)}

    def delete(self):
        if self.entry.is_dir():
            shutil.rmtree(self.entry)
        elif self.is_stale():
            return 412, ""
        else:
            self.entry.unlink()
        return 204, ""

    def act_status(self, value):
        """Answers with a status, and the text after it."""
        self.reply(int(value[:3]), value[4:])

    def act_redirect(self, value):
        self.reply(301, headers={"Location": value})

    def act_cut(self, _):
        """Does nothing, and breaks off its reply."""
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\ncut")
        self.close_connection = True

    def act_lose(self, _):
        """Does the work, and breaks off its reply."""
        self.answer()
        self.act_cut(None)

    def act_hang(self, _):
        """Does the work, says so in a file, and never answers."""
        self.answer()
        (FOLDER / "hanging").touch()
        time.sleep(600)

    def act_replace(self, value):
        """Answers truly, but for a regular expression and what takes its place."""
        status, text = self.answer()[:2]
        self.reply(status, re.sub(*value.split("\n"), text))

    def act_overtake(self, value):
        """Another client changes the task first: one text in it for another."""
        old, new = value.encode().split(b"\n")
        self.entry.write_bytes(self.entry.read_bytes().replace(old, new))
        self.reply(*self.answer())

    def act_stream(self, value):
        """Never ends its reply, which comes in pieces of this size."""
        self.wfile.write(b"HTTP/1.1 207 OK\r\n\r\n")
        while True:
            self.wfile.write(b" " * int(value))
            time.sleep(0.001 if int(value) > 1 else 0.05)


server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
if (FOLDER / "cert.pem").exists():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(FOLDER / "cert.pem", FOLDER / "key.pem")
    server.socket = context.wrap_socket(server.socket, server_side=True)
server.serve_forever()
