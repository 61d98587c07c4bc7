<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>dev.rowan.Rowan</id>
  <!-- The licence of this file alone, not of Rowan. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Rowan</name>
  <summary>Browse your pictures and plan your days</summary>
  <description>
    <p>
      Photos shows any folder of pictures at once, with no import step, and never writes to a picture.
      It has a timeline of all your folders, and a viewer with zoom, a filmstrip and a slideshow.
      Stars, tags and albums are kept in XMP sidecars, which other photo programs read too.
    </p>
    <p>
      Tasks plans a week with lists, Today, Upcoming and a board, and keeps subtasks, times, repeats
      and tags. Every edit can be undone. Lists sync through CalDAV, and come in and go out as todo.txt,
      Markdown, CSV and iCalendar.
    </p>
  </description>
  <icon type="stock">dev.rowan.Rowan</icon>
  <launchable type="desktop-id">dev.rowan.Rowan.Photos.desktop</launchable>
  <launchable type="desktop-id">dev.rowan.Rowan.Tasks.desktop</launchable>
  <categories>
    <category>Graphics</category>
    <category>Office</category>
  </categories>
  <translation type="gettext">rowan</translation>
  <provides>
    <binary>rowan</binary>
  </provides>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
