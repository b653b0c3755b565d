<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>ql::Text</name>
    <message>
        <source>%1 holds no .toml file.</source>
        <translation>%1 enthält keine .toml-Datei.</translation>
    </message>
    <message>
        <source>As it is, only the window can show it.</source>
        <translation>Ohne Änderung lässt sich der Lauf nur im Fenster zeigen.</translation>
    </message>
    <message>
        <source>%1: no mistakes</source>
        <translation>%1: keine Fehler</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 darf nicht %2 sein.</translation>
    </message>
    <message>
        <source>Use a decimal point, not a comma.</source>
        <translation>Verwenden Sie einen Dezimalpunkt statt eines Kommas.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>QueueLab teaches message queues and the Leader/Followers thread pool. With no command, it opens its window.</source>
        <translation>QueueLab erklärt Nachrichten-Warteschlangen und Thread-Pools nach dem Muster Leader/Followers. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version anzeigen</translation>
    </message>
    <message>
        <source>The language. It never changes CSV or JSON</source>
        <translation>Die Sprache. Gilt nicht für CSV und JSON</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(erforderlich)</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Not understood: %1</source>
        <translation>Nicht verstanden: %1</translation>
    </message>
    <message>
        <source>%1 takes exactly one value.</source>
        <translation>%1 erwartet genau einen Wert.</translation>
    </message>
    <message>
        <source>See queuelab --help.</source>
        <translation>Siehe queuelab --help.</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output.</source>
        <translation>Das Ergebnis lässt sich nicht auf die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>There is not enough memory for this run.</source>
        <translation>Für diesen Lauf reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>Der Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minute</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Rückstau</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Duplicate deliveries</source>
        <translation>Doppelte Zustellungen</translation>
    </message>
    <message>
        <source>Billed twice</source>
        <translation>Doppelt berechnet</translation>
    </message>
    <message>
        <source>Lost revenue</source>
        <translation>Entgangener Umsatz</translation>
    </message>
    <message>
        <source>That would overwrite the scenario.</source>
        <translation>Das würde das Szenario überschreiben.</translation>
    </message>
    <message>
        <source>--speed applies only to --engine live. This run does not wait for the clock.</source>
        <translation>--speed gilt nur für --engine live. Dieser Lauf wartet nicht auf die Uhr.</translation>
    </message>
    <message>
        <source>It must be a width and a height from 320x200 to 7680x4320.</source>
        <translation>Erlaubt sind Breite und Höhe von 320x200 bis 7680x4320.</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot be varied over a range.</source>
        <translation>%1 ist keine Zahl und lässt sich daher nicht über einen Bereich variieren.</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1 (s)</translation>
    </message>
    <message>
        <source>Write it like workers.count=1..8 or workers.failure=0..0.5:0.1.</source>
        <translation>Schreiben Sie etwa workers.count=1..8 oder workers.failure=0..0.5:0.1.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands in queuelab --help work without one.</source>
        <translation>Für das Fenster fehlt eine grafische Oberfläche. Die Befehle unter queuelab --help funktionieren auch ohne sie.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Minute %1</source>
        <translation>Minute %1</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>dieser Lauf</translation>
    </message>
    <message>
        <source>end of a minute</source>
        <translation>Ende einer Minute</translation>
    </message>
    <message>
        <source>Orders a minute</source>
        <translation>Bestellungen pro Minute</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Mittlere Wartezeit</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Längste Wartezeit</translation>
    </message>
    <message>
        <source>mean with 95% confidence interval</source>
        <translation>Mittelwert mit 95-%-Konfidenzintervall</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Keyboard shortcuts and version</source>
        <translation>Tastenkürzel und Version</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Start oder Pause</translation>
    </message>
    <message>
        <source>Step forward or back</source>
        <translation>Schritt vor oder zurück</translation>
    </message>
    <message>
        <source>Faster or slower</source>
        <translation>Schneller oder langsamer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>More or fewer orders</source>
        <translation>Mehr oder weniger Bestellungen</translation>
    </message>
    <message>
        <source>More or fewer workers</source>
        <translation>Mehr oder weniger Worker</translation>
    </message>
    <message>
        <source>Faster or slower workers</source>
        <translation>Schnellere oder langsamere Worker</translation>
    </message>
    <message>
        <source>Broken order</source>
        <translation>Defekte Bestellung</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Crash a worker</source>
        <translation>Worker-Absturz</translation>
    </message>
    <message>
        <source>Start a rush</source>
        <translation>Ansturm</translation>
    </message>
    <message>
        <source>Open the latest invoice</source>
        <translation>Die neueste Rechnung öffnen</translation>
    </message>
    <message>
        <source>QueueLab %1. The translations were written by a language model.</source>
        <translation>QueueLab %1. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Is %1 one number or two? Write a decimal point, or a space after the comma.</source>
        <translation>Ist %1 eine Zahl oder sind es zwei? Schreiben Sie einen Dezimalpunkt oder ein Leerzeichen nach dem Komma.</translation>
    </message>
    <message>
        <source>%1 is not a number of orders.</source>
        <translation>%1 ist keine Anzahl von Bestellungen.</translation>
    </message>
    <message>
        <source>Outage lasting</source>
        <translation>Ausfall (Dauer)</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Invoices a minute per worker</source>
        <translation>Rechnungen pro Minute und Worker</translation>
    </message>
    <message>
        <source>Broken orders</source>
        <translation>Defekte Bestellungen</translation>
    </message>
    <message>
        <source>Rush of extra orders</source>
        <translation>Ansturm zusätzlicher Bestellungen</translation>
    </message>
    <message>
        <source>Crash taxi number</source>
        <translation>Taxi-Absturz (Nummer)</translation>
    </message>
    <message>
        <source>Remove taxi number</source>
        <translation>Taxi entfernen (Nummer)</translation>
    </message>
    <message>
        <source>Timed events</source>
        <translation>Geplante Ereignisse</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove the selected</source>
        <translation>Auswahl entfernen</translation>
    </message>
    <message>
        <source>These happen by themselves at a set time. What you do during a run is added here too.</source>
        <translation>Diese Ereignisse treten zur festgelegten Zeit von selbst ein. Was Sie während eines Laufs tun, steht ebenfalls hier.</translation>
    </message>
    <message>
        <source>Settings of this scenario</source>
        <translation>Einstellungen dieses Szenarios</translation>
    </message>
    <message>
        <source>Restart with these settings</source>
        <translation>Mit diesen Einstellungen neu starten</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Shown at the top of the window.</source>
        <translation>Steht oben im Fenster.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Shown under the stage before the run starts.</source>
        <translation>Steht vor dem Start unter der Bühne.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>QueueLab delivery service</source>
        <translation>QueueLab-Lieferdienst</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Bestellung %1</translation>
    </message>
    <message>
        <source>Made by taxi %1. A teaching example, not a real invoice.</source>
        <translation>Erstellt von Taxi %1. Ein Lehrbeispiel, keine echte Rechnung.</translation>
    </message>
    <message>
        <source>Dish</source>
        <translation>Gericht</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Thank you, and enjoy your meal!</source>
        <translation>Vielen Dank und guten Appetit!</translation>
    </message>
    <message>
        <source>Pizza margherita</source>
        <translation>Pizza Margherita</translation>
    </message>
    <message>
        <source>Fried noodles</source>
        <translation>Gebratene Nudeln</translation>
    </message>
    <message>
        <source>Vegetable curry</source>
        <translation>Gemüsecurry</translation>
    </message>
    <message>
        <source>Dumplings</source>
        <translation>Teigtaschen</translation>
    </message>
    <message>
        <source>Mixed salad</source>
        <translation>Gemischter Salat</translation>
    </message>
    <message>
        <source>Tomato soup</source>
        <translation>Tomatensuppe</translation>
    </message>
    <message>
        <source>Apple strudel</source>
        <translation>Apfelstrudel</translation>
    </message>
    <message>
        <source>Lemonade</source>
        <translation>Limonade</translation>
    </message>
    <message>
        <source>The PDF cannot be opened.</source>
        <translation>Das PDF lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Diesen Lauf anheften</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>%1 lösen</translation>
    </message>
    <message>
        <source>The figures cover each whole run.</source>
        <translation>Die Zahlen gelten jeweils für den ganzen Lauf.</translation>
    </message>
    <message>
        <source>run before</source>
        <translation>voriger Lauf</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>All settings…</source>
        <translation>Alle Einstellungen…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Each / min</source>
        <translation>je Worker/min</translation>
    </message>
    <message>
        <source>No worker is left to crash.</source>
        <translation>Es gibt keinen Worker mehr, der abstürzen könnte.</translation>
    </message>
    <message>
        <source>End the outage</source>
        <translation>Ausfall beenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s), the last at %1</source>
        <translation>
            <numerusform>%Ln Versuch, um %1</numerusform>
            <numerusform>%Ln Versuche, zuletzt um %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation>Fehlerschlange</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Repair and send again</source>
        <translation>Reparieren und senden</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>Bestellnummer</translation>
    </message>
    <message>
        <source>An order number is a whole number from 1 to %1.</source>
        <translation>Eine Bestellnummer ist eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>Jump to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Next dead letter</source>
        <translation>Nächster Eintrag in der Fehlerschlange</translation>
    </message>
    <message>
        <source>Previous dead letter</source>
        <translation>Voriger Eintrag in der Fehlerschlange</translation>
    </message>
    <message>
        <source>Next change of leader</source>
        <translation>Nächster Leader-Wechsel</translation>
    </message>
    <message>
        <source>Previous change of leader</source>
        <translation>Voriger Leader-Wechsel</translation>
    </message>
    <message>
        <source>Next failed attempt</source>
        <translation>Nächster Fehlversuch</translation>
    </message>
    <message>
        <source>Previous failed attempt</source>
        <translation>Voriger Fehlversuch</translation>
    </message>
    <message>
        <source>Next crash</source>
        <translation>Nächster Absturz</translation>
    </message>
    <message>
        <source>Previous crash</source>
        <translation>Voriger Absturz</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>In and out</source>
        <translation>Zu- und Abfluss</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartezeiten</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>already seen</source>
        <translation>schon gesehen</translation>
    </message>
    <message>
        <source>with a queue</source>
        <translation>mit Warteschlange</translation>
    </message>
    <message>
        <source>Crashed, and waiting to restart</source>
        <translation>Abgestürzt, wartet auf den Neustart</translation>
    </message>
    <message>
        <source>Processing order %1: %2 done</source>
        <translation>Bearbeitet Bestellung %1: %2 erledigt</translation>
    </message>
    <message>
        <source>Follower: asleep, number %1 in the rank</source>
        <translation>Follower: schläft, Platz %1 am Taxistand</translation>
    </message>
    <message>
        <source>This taxi has left.</source>
        <translation>Dieses Taxi ist nicht mehr da.</translation>
    </message>
    <message>
        <source>Utilisation: %1</source>
        <translation>Auslastung: %1</translation>
    </message>
    <message>
        <source>Thread: taxi-%1, system id %2</source>
        <translation>Thread: taxi-%1, System-ID %2</translation>
    </message>
    <message>
        <source>Order %1 · message %2 · %3</source>
        <translation>Bestellung %1 · Nachricht %2 · %3</translation>
    </message>
    <message>
        <source>Taxi %1</source>
        <translation>Taxi %1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Press Play to start.</source>
        <translation>Drücken Sie auf Start.</translation>
    </message>
    <message>
        <source>There is no invoice yet.</source>
        <translation>Es gibt noch keine Rechnung.</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>Einstellung, die variiert wird</translation>
    </message>
    <message>
        <source>Figure to show</source>
        <translation>Angezeigte Kennzahl</translation>
    </message>
    <message>
        <source>Choose a setting and a range. The scenario runs once for each value and each seed. Its timed actions still apply.</source>
        <translation>Wählen Sie eine Einstellung und einen Bereich. Das Szenario läuft je Wert so oft wie angegeben, jeweils mit anderen Zufallszahlen. Geplante Ereignisse gelten weiter.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to any moment. Whatever you change there starts a new branch.</source>
        <translation>Ziehen Sie den Regler zu einem beliebigen Zeitpunkt. Wenn Sie dort etwas ändern, beginnt ein neuer Zweig.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Speed (+ and -)</source>
        <translation>Tempo (+ und -)</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>looking back</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>%1 on hold, for %2 at most</source>
        <translation>wartende Gäste: %1, höchstens %2 lang</translation>
    </message>
    <message>
        <source>empty, with room for %1</source>
        <translation>leer, Platz für %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1 of %2 places taken</source>
        <translation>%1 von %2 Plätzen belegt</translation>
    </message>
    <message>
        <source>full: %1 of %2 places taken</source>
        <translation>voll: %1 von %2 Plätzen belegt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting, the first for %1</source>
        <translation>
            <numerusform>%Ln wartet, seit %1</numerusform>
            <numerusform>%Ln warten, die erste seit %1</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1, the next in %2</source>
        <translation>%1, der nächste in %2</translation>
    </message>
    <message>
        <source>lease ends in %1</source>
        <translation>Frist endet in %1</translation>
    </message>
    <message>
        <source>attempt %1 of %2 in %3</source>
        <translation>Versuch %1 von %2 in %3</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>Keine Worker</translation>
    </message>
    <message>
        <source>Leader: %1 · Followers: %2 · Processing: %3</source>
        <translation>Leader: %1 · Follower: %2 · in Bearbeitung: %3</translation>
    </message>
    <message>
        <source>Taxi rank · the thread pool</source>
        <translation>Taxistand · der Thread-Pool</translation>
    </message>
    <message>
        <source>Taxi rank · all away, no leader</source>
        <translation>Taxistand · alle unterwegs, kein Leader</translation>
    </message>
    <message>
        <source>rejected: %1</source>
        <translation>abgelehnt: %1</translation>
    </message>
    <message>
        <source>expired: %1</source>
        <translation>verfallen: %1</translation>
    </message>
    <message>
        <source>lost: %1</source>
        <translation>verloren: %1</translation>
    </message>
    <message>
        <source>lost revenue</source>
        <translation>entgangener Umsatz</translation>
    </message>
    <message>
        <source>Outage · the invoice service is down</source>
        <translation>Ausfall · der Rechnungsdienst steht still</translation>
    </message>
    <message>
        <source>Invoice service · %1 a minute each</source>
        <translation>Rechnungsdienst · je %1 pro Minute</translation>
    </message>
    <message>
        <source>producer</source>
        <translation>Producer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln PDF(s)</source>
        <translation>
            <numerusform>%Ln PDF</numerusform>
            <numerusform>%Ln PDFs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 / min</source>
        <translation>%1 / min</translation>
    </message>
    <message>
        <source>held back: %1</source>
        <translation>zurückgehalten: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s)</source>
        <translation>
            <numerusform>%Ln Bestellung</numerusform>
            <numerusform>%Ln Bestellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>billed twice: %1</source>
        <translation>doppelt berechnet: %1</translation>
    </message>
    <message>
        <source>duplicates caught: %1</source>
        <translation>Duplikate abgefangen: %1</translation>
    </message>
    <message>
        <source>The backlog is empty. Invoices: %1. Longest wait: %2.</source>
        <translation>Der Rückstau ist abgebaut. Rechnungen: %1. Längste Wartezeit: %2.</translation>
    </message>
    <message>
        <source>Time is up with a backlog of %1. Longest wait: %2.</source>
        <translation>Die Zeit ist um, der Rückstau beträgt %1. Längste Wartezeit: %2.</translation>
    </message>
    <message>
        <source>More taxis start work. There are now %1.</source>
        <translation>Weitere Taxis nehmen die Arbeit auf. Jetzt sind es %1.</translation>
    </message>
    <message>
        <source>Taxi %1 hands the lead to taxi %2 and takes order %3.</source>
        <translation>Taxi %1 übergibt die Führung an Taxi %2 und nimmt Bestellung %3.</translation>
    </message>
    <message>
        <source>Taxi %1 takes order %2. No follower is free, so nobody leads.</source>
        <translation>Taxi %1 nimmt Bestellung %2. Kein Follower ist frei, also gibt es keinen Leader.</translation>
    </message>
    <message>
        <source>Taxi %1 has delivered the invoice for order %2. It is the first back, so it leads.</source>
        <translation>Taxi %1 hat die Rechnung für Bestellung %2 geliefert. Es ist zuerst zurück und wird Leader.</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>abgestürzt</translation>
    </message>
    <message>
        <source>last trip</source>
        <translation>letzte Fahrt</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>in Bearbeitung</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>beschäftigt</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>Follower</translation>
    </message>
    <message>
        <source>Delivery app</source>
        <translation>Liefer-App</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>No queue: direct calls</source>
        <translation>Ohne Warteschlange: direkter Aufruf</translation>
    </message>
    <message>
        <source>Invoices</source>
        <translation>Rechnungen</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Erneuter Versuch</translation>
    </message>
    <message>
        <source>Order %1 times out: the guest gives up, and the sale is lost.</source>
        <translation>Zeitüberschreitung bei Bestellung %1: Der Gast gibt auf, der Umsatz ist verloren.</translation>
    </message>
    <message>
        <source>The queue is full and refuses order %1.</source>
        <translation>Die Warteschlange ist voll und lehnt Bestellung %1 ab.</translation>
    </message>
    <message>
        <source>The queue is full and drops its oldest order, %1.</source>
        <translation>Die Warteschlange ist voll und verwirft ihre älteste Bestellung, %1.</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 at order %3 fails.</source>
        <translation>Versuch %1 von %2 für Bestellung %3 scheitert.</translation>
    </message>
    <message>
        <source>Taxi %1 crashes.</source>
        <translation>Taxi %1 stürzt ab.</translation>
    </message>
    <message>
        <source>A broken order arrives: its number is missing.</source>
        <translation>Eine defekte Bestellung kommt an: Die Nummer fehlt.</translation>
    </message>
    <message>
        <source>Order %1 joins the queue.</source>
        <translation>Bestellung %1 reiht sich in die Warteschlange ein.</translation>
    </message>
    <message>
        <source>The app calls the invoice service for order %1 and waits.</source>
        <translation>Die App ruft für Bestellung %1 den Rechnungsdienst auf und wartet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) waiting at the start.</source>
        <translation>
            <numerusform>Zu Beginn wartet %Ln Bestellung.</numerusform>
            <numerusform>Zu Beginn warten %Ln Bestellungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queue is full, so the app has to wait with order %1.</source>
        <translation>Die Warteschlange ist voll, also muss die App mit Bestellung %1 warten.</translation>
    </message>
    <message>
        <source>There is room again, and order %1 joins the queue.</source>
        <translation>Es ist wieder Platz, und Bestellung %1 reiht sich ein.</translation>
    </message>
    <message>
        <source>Order %1 has waited longer than the retention and expires.</source>
        <translation>Bestellung %1 hat die Aufbewahrungsdauer überschritten und verfällt.</translation>
    </message>
    <message>
        <source>Taxi %1 becomes the leader.</source>
        <translation>Taxi %1 wird Leader.</translation>
    </message>
    <message>
        <source>Taxi %1 joins the rank as a follower and sleeps.</source>
        <translation>Taxi %1 reiht sich als Follower ein und schläft.</translation>
    </message>
    <message>
        <source>Taxi %1 takes order %2.</source>
        <translation>Taxi %1 nimmt Bestellung %2.</translation>
    </message>
    <message>
        <source>Taxi %1 has delivered the invoice for order %2.</source>
        <translation>Taxi %1 hat die Rechnung für Bestellung %2 geliefert.</translation>
    </message>
    <message>
        <source>Order %1 rejoins the queue at the back.</source>
        <translation>Bestellung %1 reiht sich hinten wieder ein.</translation>
    </message>
    <message>
        <source>Order %1 is out of attempts and goes to the dead letters.</source>
        <translation>Bestellung %1 hat keine Versuche mehr und kommt in die Fehlerschlange.</translation>
    </message>
    <message>
        <source>Order %1 is sent again, with a fresh count of attempts.</source>
        <translation>Bestellung %1 wird erneut gesendet. Die Versuche werden neu gezählt.</translation>
    </message>
    <message>
        <source>Order %1 is discarded.</source>
        <translation>Bestellung %1 wird verworfen.</translation>
    </message>
    <message>
        <source>Taxi %1 has restarted and is back.</source>
        <translation>Taxi %1 wurde neu gestartet und ist zurück.</translation>
    </message>
    <message>
        <source>Taxi %1 crashes. With no acknowledgements, order %2 is lost.</source>
        <translation>Taxi %1 stürzt ab. Ohne Bestätigungen ist Bestellung %2 verloren.</translation>
    </message>
    <message>
        <source>The queue delivers order %1 a second time.</source>
        <translation>Die Warteschlange stellt Bestellung %1 ein zweites Mal zu.</translation>
    </message>
    <message>
        <source>Taxi %1 recognises order %2 as done and does not bill it again.</source>
        <translation>Taxi %1 erkennt Bestellung %2 als erledigt und berechnet sie nicht noch einmal.</translation>
    </message>
    <message>
        <source>Taxi %1 bills order %2 a second time. The guest pays twice!</source>
        <translation>Taxi %1 berechnet Bestellung %2 ein zweites Mal. Der Gast zahlt doppelt!</translation>
    </message>
    <message>
        <source>Order %1 overtakes the order in front of it.</source>
        <translation>Bestellung %1 überholt die Bestellung vor ihr.</translation>
    </message>
    <message>
        <source>Taxi %1 starts work.</source>
        <translation>Taxi %1 nimmt die Arbeit auf.</translation>
    </message>
    <message>
        <source>Taxi %1 finishes its order and then leaves.</source>
        <translation>Taxi %1 erledigt noch seine Bestellung und hört dann auf.</translation>
    </message>
    <message>
        <source>Taxi %1 leaves.</source>
        <translation>Taxi %1 hört auf.</translation>
    </message>
    <message>
        <source>Outage! The taxis stand still, and the orders have to wait.</source>
        <translation>Ausfall! Die Taxis stehen still, und die Bestellungen müssen warten.</translation>
    </message>
    <message>
        <source>The outage is over. The taxis carry on where they stopped.</source>
        <translation>Der Ausfall ist vorbei. Die Taxis machen weiter, wo sie aufgehört haben.</translation>
    </message>
    <message>
        <source>No more orders come in.</source>
        <translation>Es kommen keine Bestellungen mehr.</translation>
    </message>
    <message>
        <source>Orders now come in at %1 a minute.</source>
        <translation>Bestellungen pro Minute: ab jetzt %1.</translation>
    </message>
    <message>
        <source>Each taxi now manages %1 a minute.</source>
        <translation>Jedes Taxi schafft jetzt %1 pro Minute.</translation>
    </message>
    <message numerus="yes">
        <source>A rush begins: %Ln extra order(s), one a second.</source>
        <translation>
            <numerusform>Ein Ansturm beginnt: %Ln zusätzliche Bestellung.</numerusform>
            <numerusform>Ein Ansturm beginnt: %Ln zusätzliche Bestellungen, jede Sekunde eine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Order number is missing</source>
        <translation>Bestellnummer fehlt</translation>
    </message>
    <message>
        <source>The worker crashed</source>
        <translation>Der Worker ist abgestürzt</translation>
    </message>
    <message>
        <source>Printer did not answer</source>
        <translation>Drucker antwortet nicht</translation>
    </message>
    <message>
        <source>Workers: %1</source>
        <translation>Worker: %1</translation>
    </message>
    <message>
        <source>Orders a minute: %1</source>
        <translation>Bestellungen pro Minute: %1</translation>
    </message>
    <message>
        <source>Invoices a minute per worker: %1</source>
        <translation>Rechnungen pro Minute und Worker: %1</translation>
    </message>
    <message>
        <source>Remove taxi %1</source>
        <translation>Taxi %1 entfernen</translation>
    </message>
    <message>
        <source>Crash taxi %1</source>
        <translation>Taxi %1 abstürzen lassen</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln broken order(s)</source>
        <translation>
            <numerusform>%Ln defekte Bestellung senden</numerusform>
            <numerusform>%Ln defekte Bestellungen senden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rush of %Ln order(s)</source>
        <translation>
            <numerusform>Ansturm mit %Ln Bestellung</numerusform>
            <numerusform>Ansturm mit %Ln Bestellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Start an outage</source>
        <translation>Ausfall auslösen</translation>
    </message>
    <message>
        <source>Send all dead letters again</source>
        <translation>Die ganze Fehlerschlange erneut senden</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln dead letter(s) again</source>
        <translation>
            <numerusform>%Ln Bestellung aus der Fehlerschlange erneut senden</numerusform>
            <numerusform>%Ln Bestellungen aus der Fehlerschlange erneut senden</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard all dead letters</source>
        <translation>Die ganze Fehlerschlange verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>Discard %Ln dead letter(s)</source>
        <translation>
            <numerusform>%Ln Bestellung aus der Fehlerschlange verwerfen</numerusform>
            <numerusform>%Ln Bestellungen aus der Fehlerschlange verwerfen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1&#xa0;min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1&#xa0;h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1&#xa0;Tg.</translation>
    </message>
    <message>
        <source>day %1, %2</source>
        <translation>Tag %1, %2</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Erlaubt ist eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>It must be 0, or a number from 0.001 to %1.</source>
        <translation>Erlaubt ist 0 oder eine Zahl von 0.001 bis %1.</translation>
    </message>
    <message>
        <source>It must be a number from %1 to %2.</source>
        <translation>Erlaubt ist eine Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>It must be a number from 0 to 1, such as 0.05 for 5%.</source>
        <translation>Erlaubt ist eine Zahl von 0 bis 1, etwa 0.05 für 5&#xa0;%.</translation>
    </message>
    <message>
        <source>It must be a number of seconds from %1 to %2.</source>
        <translation>Erlaubt ist eine Zahl von %1 bis %2 (in Sekunden).</translation>
    </message>
    <message>
        <source>It must be true or false, without quotes.</source>
        <translation>Erlaubt ist true oder false, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>It must be a time of day, such as &quot;12:00&quot;.</source>
        <translation>Erlaubt ist eine Uhrzeit wie &quot;12:00&quot;.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Erlaubt sind: %1.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>This is not valid TOML. Check the brackets, quotes and equals sign in: %1</source>
        <translation>Das ist kein gültiges TOML. Prüfen Sie Klammern, Anführungszeichen und Gleichheitszeichen in: %1</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;), not curly quotes, in: %1</source>
        <translation>Verwenden Sie gerade (&quot;) statt typografischer Anführungszeichen in: %1</translation>
    </message>
    <message>
        <source>Use a decimal point, not a comma, and put a list in [brackets], in: %1</source>
        <translation>Verwenden Sie einen Dezimalpunkt statt eines Kommas und für Listen [eckige Klammern] in: %1</translation>
    </message>
    <message>
        <source>Put the value in quotes (&quot;) in: %1</source>
        <translation>Setzen Sie den Wert in Anführungszeichen (&quot;) in: %1</translation>
    </message>
    <message>
        <source>This key or table stands in the file twice: %1</source>
        <translation>Dieser Schlüssel oder diese Tabelle steht zweimal in der Datei: %1</translation>
    </message>
    <message>
        <source>This file has format %1. Open it with a newer version of QueueLab.</source>
        <translation>Diese Datei hat das Format %1. Öffnen Sie sie mit einer neueren Version von QueueLab.</translation>
    </message>
    <message>
        <source>Unknown key %1.</source>
        <translation>Unbekannter Schlüssel %1.</translation>
    </message>
    <message>
        <source>The key %1 belongs at the top, before the first table.</source>
        <translation>Der Schlüssel %1 gehört an den Anfang, vor die erste Tabelle.</translation>
    </message>
    <message>
        <source>The key %1 belongs under [%2].</source>
        <translation>Der Schlüssel %1 gehört unter [%2].</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>Der Schlüssel %1 fehlt.</translation>
    </message>
    <message>
        <source>%1 must be a table. Write [%1] on a line of its own.</source>
        <translation>%1 muss eine Tabelle sein. Schreiben Sie [%1] in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>Write each %1 as [[%1]], with double brackets.</source>
        <translation>Schreiben Sie %1 jeweils als [[%1]], mit doppelten Klammern.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be a text in quotes.</source>
        <translation>%1 darf nicht %2 sein. Erlaubt ist ein Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This action does nothing. Add a key such as workers = 3.</source>
        <translation>Diese Aktion tut nichts. Ergänzen Sie einen Schlüssel wie workers = 3.</translation>
    </message>
    <message>
        <source>This run has more orders than the limit of %1 (%2).</source>
        <translation>Dieser Lauf überschreitet die Grenze von %1 Bestellungen (%2).</translation>
    </message>
    <message>
        <source>More orders wait at the start (orders.waiting) than the queue holds (queue.capacity).</source>
        <translation>Zu Beginn warten mehr Bestellungen (orders.waiting), als die Warteschlange fasst (queue.capacity).</translation>
    </message>
    <message>
        <source>This run would never end, because the orders never stop (%1). Set minutes, or give a list of rates.</source>
        <translation>Dieser Lauf würde nie enden, weil die Bestellungen nie aufhören (%1). Setzen Sie minutes oder geben Sie eine Liste von Raten an.</translation>
    </message>
    <message>
        <source>This run would never end, because orders are left with no worker (%1) or in an outage that never ends. Set minutes.</source>
        <translation>Dieser Lauf würde nie enden, weil Bestellungen ohne Worker (%1) oder in einem endlosen Ausfall liegen bleiben. Setzen Sie minutes.</translation>
    </message>
    <message>
        <source>This run would last longer than the limit of %1 minutes (%2). Set minutes.</source>
        <translation>Dieser Lauf würde die Grenze von %1 Minuten überschreiten (%2). Setzen Sie minutes.</translation>
    </message>
    <message>
        <source>The range for %1 must run from a lower to a higher value, in steps above 0.</source>
        <translation>Der Bereich für %1 muss vom kleineren zum größeren Wert gehen, und die Schrittweite muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>Values times seeds come to more than the limit of %1 runs.</source>
        <translation>Die Zahl der Werte mal die Zahl der Läufe je Wert überschreitet die Grenze von %1 Läufen.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Zufallsstartwert</translation>
    </message>
    <message>
        <source>The same seed gives the same chance events every time.</source>
        <translation>Derselbe Startwert (Seed) ergibt jedes Mal dieselben Zufallsereignisse.</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>What the clock shows when the run begins.</source>
        <translation>Was die Uhr zu Beginn des Laufs zeigt.</translation>
    </message>
    <message>
        <source>Length in minutes</source>
        <translation>Dauer in Minuten</translation>
    </message>
    <message>
        <source>The run stops after this many minutes.</source>
        <translation>Der Lauf endet nach so vielen Minuten.</translation>
    </message>
    <message>
        <source>until all is done</source>
        <translation>bis alles erledigt ist</translation>
    </message>
    <message>
        <source>One steady rate, or one number for each minute and no orders after that.</source>
        <translation>Eine gleichbleibende Rate oder eine Zahl für jede Minute. Nach der letzten Zahl kommen keine Bestellungen mehr.</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>gleichbleibend</translation>
    </message>
    <message>
        <source>minute by minute</source>
        <translation>Minute für Minute</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>How the orders are spread over their minute.</source>
        <translation>Wie sich die Bestellungen über ihre Minute verteilen.</translation>
    </message>
    <message>
        <source>even</source>
        <translation>gleichmäßig</translation>
    </message>
    <message>
        <source>all at once</source>
        <translation>alle auf einmal</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>Waiting at the start</source>
        <translation>Zu Beginn wartend</translation>
    </message>
    <message>
        <source>Orders that are in the queue before the run begins.</source>
        <translation>Bestellungen, die schon vor dem Start in der Warteschlange stehen.</translation>
    </message>
    <message>
        <source>The share of orders with no number. They fail every time.</source>
        <translation>Der Anteil der Bestellungen ohne Nummer. Sie scheitern jedes Mal.</translation>
    </message>
    <message>
        <source>Each worker is a thread, drawn as a taxi.</source>
        <translation>Jeder Worker ist ein Thread, gezeichnet als Taxi.</translation>
    </message>
    <message>
        <source>At 15 a minute, one invoice takes 4 seconds.</source>
        <translation>Bei 15 pro Minute dauert eine Rechnung 4 Sekunden.</translation>
    </message>
    <message>
        <source>Time per invoice</source>
        <translation>Zeit je Rechnung</translation>
    </message>
    <message>
        <source>Random times have the same mean: many are short, a few are long.</source>
        <translation>Zufällige Zeiten haben denselben Mittelwert: Viele sind kurz, wenige lang.</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>Failed attempts</source>
        <translation>Fehlversuche</translation>
    </message>
    <message>
        <source>The chance that one attempt at a sound order fails. A retry can cure this.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Versuch bei einer intakten Bestellung scheitert. Ein erneuter Versuch kann helfen.</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Abstürze</translation>
    </message>
    <message>
        <source>The chance that a worker crashes in the middle of an attempt.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Worker mitten in einem Versuch abstürzt.</translation>
    </message>
    <message>
        <source>Restart after</source>
        <translation>Neustart nach</translation>
    </message>
    <message>
        <source>How long a crashed worker is away.</source>
        <translation>Wie lange ein abgestürzter Worker fehlt.</translation>
    </message>
    <message>
        <source>Idempotent consumer</source>
        <translation>Idempotenter Consumer</translation>
    </message>
    <message>
        <source>Recognises an order that is delivered twice, and bills it only once.</source>
        <translation>Erkennt eine doppelt zugestellte Bestellung und berechnet sie nur einmal.</translation>
    </message>
    <message>
        <source>Use a queue</source>
        <translation>Warteschlange verwenden</translation>
    </message>
    <message>
        <source>With no queue, the app calls the invoice service directly and waits.</source>
        <translation>Ohne Warteschlange ruft die App den Rechnungsdienst direkt auf und wartet.</translation>
    </message>
    <message>
        <source>Timeout with no queue</source>
        <translation>Zeitlimit ohne Warteschlange</translation>
    </message>
    <message>
        <source>How long a guest waits for a free worker before giving up.</source>
        <translation>Wie lange ein Gast auf einen freien Worker wartet, bevor er aufgibt.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>The most orders that can wait in the queue.</source>
        <translation>So viele Bestellungen können höchstens in der Warteschlange stehen.</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>When the queue is full</source>
        <translation>Wenn die Warteschlange voll ist</translation>
    </message>
    <message>
        <source>What happens to a new order when there is no room.</source>
        <translation>Was mit einer neuen Bestellung geschieht, wenn kein Platz ist.</translation>
    </message>
    <message>
        <source>refuse it</source>
        <translation>ablehnen</translation>
    </message>
    <message>
        <source>make the app wait</source>
        <translation>die App warten lassen</translation>
    </message>
    <message>
        <source>drop the oldest</source>
        <translation>die älteste verwerfen</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Aufbewahrungsdauer</translation>
    </message>
    <message>
        <source>An order that has waited this long in the queue expires. A day has 86,400 seconds.</source>
        <translation>Eine Bestellung, die so lange in der Warteschlange stand, verfällt. Ein Tag hat 86&#xa0;400 Sekunden.</translation>
    </message>
    <message>
        <source>All tries, the first included. After the last one, the order is a dead letter.</source>
        <translation>Alle Versuche einschließlich des ersten. Scheitert auch der letzte, kommt die Bestellung in die Fehlerschlange (Dead-Letter-Queue).</translation>
    </message>
    <message>
        <source>Retry after</source>
        <translation>Erneuter Versuch nach</translation>
    </message>
    <message>
        <source>How long a failed order waits before its second attempt.</source>
        <translation>Wie lange eine gescheiterte Bestellung auf ihren zweiten Versuch wartet.</translation>
    </message>
    <message>
        <source>Later retry delays</source>
        <translation>Weitere Pausen</translation>
    </message>
    <message>
        <source>Doubling gives a struggling service more and more time to recover.</source>
        <translation>Verdoppeln gibt einem überlasteten Dienst immer mehr Zeit, sich zu erholen.</translation>
    </message>
    <message>
        <source>doubling</source>
        <translation>verdoppelt</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>Varies each delay by chance, so that orders which failed together do not return together.</source>
        <translation>Streut jede Pause zufällig, damit gemeinsam gescheiterte Bestellungen nicht gemeinsam zurückkehren.</translation>
    </message>
    <message>
        <source>Acknowledgements</source>
        <translation>Bestätigungen</translation>
    </message>
    <message>
        <source>The queue keeps an order until its worker confirms it. Without this, a crash loses the order.</source>
        <translation>Die Warteschlange behält eine Bestellung, bis ihr Worker sie bestätigt. Sonst geht sie bei einem Absturz verloren.</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>Frist (Lease)</translation>
    </message>
    <message>
        <source>How long after a crash the queue gives the order to another worker.</source>
        <translation>Nach einem Absturz dauert es so lange, bis die Warteschlange die Bestellung einem anderen Worker gibt.</translation>
    </message>
    <message>
        <source>The chance that a finished order is delivered once more.</source>
        <translation>Die Wahrscheinlichkeit, dass eine erledigte Bestellung noch einmal zugestellt wird.</translation>
    </message>
    <message>
        <source>Reordering</source>
        <translation>Vertauschungen</translation>
    </message>
    <message>
        <source>The chance that a waiting order is overtaken by the next one.</source>
        <translation>Die Wahrscheinlichkeit, dass eine wartende Bestellung von der nächsten überholt wird.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Bestellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Peak backlog</source>
        <translation>Größter Rückstau</translation>
    </message>
    <message>
        <source>Empty after</source>
        <translation>Leer nach</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Verfallen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>not empty</source>
        <translation>nicht leer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>Die Datei wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>Beispiele…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save with my actions…</source>
        <translation>Mit meinen Aktionen speichern…</translation>
    </message>
    <message>
        <source>Export the chart as %1…</source>
        <translation>Diagramm als %1 exportieren…</translation>
    </message>
    <message>
        <source>Export the stage as %1…</source>
        <translation>Bühne als %1 exportieren…</translation>
    </message>
    <message>
        <source>Export the table as %1…</source>
        <translation>Tabelle als %1 exportieren…</translation>
    </message>
    <message>
        <source>The scenario was not opened.</source>
        <translation>Das Szenario wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Repeatable run: the threads take turns, the same every time</source>
        <translation>Wiederholbarer Lauf: Die Threads wechseln sich ab, jedes Mal gleich</translation>
    </message>
    <message>
        <source>Live run: the threads race on the real clock</source>
        <translation>Live-Lauf: Die Threads laufen in Echtzeit um die Wette</translation>
    </message>
    <message>
        <source>Live run</source>
        <translation>Live-Lauf</translation>
    </message>
    <message>
        <source>Repeatable run</source>
        <translation>Wiederholbarer Lauf</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>Systemdesign</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>No such event lies ahead.</source>
        <translation>Es folgt kein solches Ereignis mehr.</translation>
    </message>
    <message>
        <source>There was no such event before this.</source>
        <translation>Davor gab es kein solches Ereignis.</translation>
    </message>
    <message>
        <source>A live run cannot be changed in the past. Press Play to return to the present.</source>
        <translation>Ein Live-Lauf lässt sich nicht rückwirkend ändern. Mit Start kehren Sie in die Gegenwart zurück.</translation>
    </message>
    <message>
        <source>This run&apos;s time is up. Go back on the timeline to change something.</source>
        <translation>Die Zeit dieses Laufs ist um. Gehen Sie auf der Zeitleiste zurück, um etwas zu ändern.</translation>
    </message>
    <message>
        <source>A file, or a folder of them</source>
        <translation>Eine Datei oder ein Ordner</translation>
    </message>
    <message>
        <source>Run a scenario and print its table</source>
        <translation>Ein Szenario ausführen und seine Tabelle ausgeben</translation>
    </message>
    <message>
        <source>A scenario file</source>
        <translation>Eine Szenariodatei</translation>
    </message>
    <message>
        <source>For the live engine: times the real clock (1 by default), or with no waits</source>
        <translation>Für --engine live: Tempo als Vielfaches der Echtzeit (Standard 1) oder ohne zu warten</translation>
    </message>
    <message>
        <source>How to print the result</source>
        <translation>Format der Ausgabe</translation>
    </message>
    <message>
        <source>Write every event to this file, as JSON Lines</source>
        <translation>Jedes Ereignis als JSON Lines in diese Datei schreiben</translation>
    </message>
    <message>
        <source>Write a PDF for each invoice into this folder</source>
        <translation>Jede Rechnung als PDF in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>Save the window as a picture</source>
        <translation>Das Fenster als Bild speichern</translation>
    </message>
    <message>
        <source>The moment of the run to show (0 by default)</source>
        <translation>Der gezeigte Zeitpunkt des Laufs (Standard 0)</translation>
    </message>
    <message>
        <source>In pixels (1440x860 by default)</source>
        <translation>In Pixeln (Standard 1440x860)</translation>
    </message>
    <message>
        <source>Light by default</source>
        <translation>Standard ist hell</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die Zieldatei</translation>
    </message>
    <message>
        <source>Run a scenario over a range of one setting</source>
        <translation>Ein Szenario für einen Wertebereich einer Einstellung ausführen</translation>
    </message>
    <message>
        <source>The setting and its range, such as workers.count=1..8</source>
        <translation>Die Einstellung und ihr Bereich, etwa workers.count=1..8</translation>
    </message>
    <message>
        <source>Runs for each value (1 by default). More give 95% confidence intervals</source>
        <translation>Läufe je Wert (Standard 1). Mehrere ergeben 95-%-Konfidenzintervalle</translation>
    </message>
    <message>
        <source>Check a scenario or a lesson for mistakes</source>
        <translation>Ein Szenario oder eine Lektion auf Fehler prüfen</translation>
    </message>
    <message>
        <source>The picture is a PNG, so its name must end in .png.</source>
        <translation>Das Bild ist ein PNG, sein Name muss also auf .png enden.</translation>
    </message>
    <message>
        <source>your prediction</source>
        <translation>Ihre Vorhersage</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>formula (Erlang C)</source>
        <translation>Formel (Erlang C)</translation>
    </message>
    <message>
        <source>Utilisation (%)</source>
        <translation>Auslastung (%)</translation>
    </message>
    <message>
        <source>Earlier progress could not be read. Its file is left untouched, and new progress goes into another.</source>
        <translation>Der bisherige Fortschritt ließ sich nicht lesen. Die Datei bleibt unverändert. Neuer Fortschritt wird in einer anderen Datei gespeichert.</translation>
    </message>
    <message>
        <source>This row still has an empty cell.</source>
        <translation>In dieser Zeile ist noch eine Zelle leer.</translation>
    </message>
    <message>
        <source>Right so far. Now round up to whole minutes.</source>
        <translation>So weit richtig. Runden Sie jetzt auf ganze Minuten auf.</translation>
    </message>
    <message>
        <source>This follows from your other cells, but one of those is not finished.</source>
        <translation>Das folgt aus Ihren anderen Zellen, aber eine davon ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>Compare your words with the model answer, and say whether they mean the same.</source>
        <translation>Vergleichen Sie Ihre Antwort mit der Musterantwort. Entscheiden Sie, ob beide dasselbe bedeuten.</translation>
    </message>
    <message>
        <source>Read the model answer, then try again in your own words.</source>
        <translation>Lesen Sie die Musterantwort und versuchen Sie es noch einmal in eigenen Worten.</translation>
    </message>
    <message>
        <source>The cells with an arrow follow correctly from this slip.</source>
        <translation>Die Zellen mit Pfeil enthalten Folgefehler: Sie haben richtig weitergerechnet.</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>Wählen Sie zuerst eine Antwort.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>Keine Zahl</translation>
    </message>
    <message>
        <source>Right so far</source>
        <translation>So weit richtig</translation>
    </message>
    <message>
        <source>Follows from an earlier slip</source>
        <translation>Folgefehler</translation>
    </message>
    <message>
        <source>For you to judge</source>
        <translation>Bitte selbst beurteilen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Search in any language</source>
        <translation>In einer beliebigen Sprache suchen</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>Kein Begriff passt.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>input() cannot read anything here. Put the value into the code.</source>
        <translation>input() kann hier nichts einlesen. Schreiben Sie den Wert in den Code.</translation>
    </message>
    <message>
        <source>The program was stopped because it printed too much. Does it have an endless loop?</source>
        <translation>Das Programm wurde angehalten, weil es zu viel ausgegeben hat. Enthält es eine Endlosschleife?</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>Python-Code</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Run the code</source>
        <translation>Code ausführen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Free playground</source>
        <translation>Frei ausprobieren</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation>Lektion %1 fortsetzen</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>Lektion %1 beginnen</translation>
    </message>
    <message>
        <source>Progress is saved under this name. On a shared computer, choose your own.</source>
        <translation>Der Fortschritt wird unter diesem Namen gespeichert. Wählen Sie an einem gemeinsam genutzten Computer Ihren eigenen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln Schritt</numerusform>
            <numerusform>%Ln Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation>%1 von %2 Schritten erledigt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>You missed these. Each leaves the list when you solve it afresh without a slip.</source>
        <translation>Hier lagen Sie daneben. Eine Aufgabe verschwindet aus der Liste, wenn Sie sie noch einmal lösen und dabei keinen Fehler machen.</translation>
    </message>
    <message>
        <source>New name…</source>
        <translation>Neuer Name…</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Ihr Name:</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Ihr Ziel</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Lauf starten</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>Neue Zahlen</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>The same code gives the same numbers on any computer. Type one and press Enter.</source>
        <translation>Derselbe Code ergibt auf jedem Computer dieselben Zahlen. Geben Sie einen Code ein und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>That is not a variant code. A code has five letters and digits; check each one.</source>
        <translation>Das ist kein Variantencode. Ein Code hat fünf Zeichen (Buchstaben und Ziffern). Prüfen Sie jedes Zeichen.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Tipp %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Model answer: %1</source>
        <translation>Musterantwort: %1</translation>
    </message>
    <message>
        <source>Mine fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Mine does not</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Next dead letter, change of leader, failed attempt or crash. With Shift, the previous</source>
        <translation>Nächster Eintrag der Fehlerschlange, Leader-Wechsel, Fehlversuch oder Absturz. Mit Umschalt der vorige</translation>
    </message>
    <message>
        <source>Examples, open, save, settings</source>
        <translation>Beispiele, Öffnen, Speichern, Einstellungen</translation>
    </message>
    <message>
        <source>Message %1. Double-click it for its story.</source>
        <translation>Nachricht %1. Ein Doppelklick zeigt ihren Verlauf.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Make your prediction first. Then the run will show whether it holds.</source>
        <translation>Treffen Sie zuerst eine Vorhersage. Dann zeigt der Lauf, ob sie stimmt.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Replace the no-break space or the full-width character (such as ＝) with a plain one in: %1</source>
        <translation>Ersetzen Sie das geschützte Leerzeichen oder das Vollbreitenzeichen (etwa ＝) durch ein gewöhnliches in: %1</translation>
    </message>
    <message>
        <source>%1 must be a list of 1 to %2 entries.</source>
        <translation>%1 muss eine Liste mit 1 bis %2 Einträgen sein.</translation>
    </message>
    <message>
        <source>%1 refers to %2, which does not exist.</source>
        <translation>%1 verweist auf %2, aber das gibt es nicht.</translation>
    </message>
    <message>
        <source>A lesson may only use files in its own folder.</source>
        <translation>Eine Lektion darf nur Dateien aus ihrem eigenen Ordner verwenden.</translation>
    </message>
    <message>
        <source>Write a step&apos;s heading as &quot;## id: Title&quot;, not as: %1</source>
        <translation>Schreiben Sie die Überschrift eines Schritts als &quot;## id: Titel&quot;, nicht als: %1</translation>
    </message>
    <message>
        <source>The text %1 is missing.</source>
        <translation>Der Text %1 fehlt.</translation>
    </message>
    <message>
        <source>The run of step %1 is too large for a lesson. Keep it under about 300,000 orders.</source>
        <translation>Der Lauf von Schritt %1 ist für eine Lektion zu groß. Bleiben Sie unter etwa 300&#xa0;000 Bestellungen.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: mehr</translation>
    </message>
    <message>
        <source>Export the latest invoice as %1…</source>
        <translation>Neueste Rechnung als %1 exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>The computer has tried every order of moves: %Ln state(s), and the fault is in none.</source>
        <translation>
            <numerusform>Der Computer hat jede Zugfolge ausprobiert: %Ln Zustand, und der Fehler tritt nicht auf.</numerusform>
            <numerusform>Der Computer hat jede Zugfolge ausprobiert: %Ln Zustände, und in keinem tritt der Fehler auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>What the run shows</source>
        <translation>Was der Lauf zeigt</translation>
    </message>
    <message>
        <source>Now choose the answer that fits, and check it.</source>
        <translation>Wählen Sie nun die passende Antwort und prüfen Sie sie.</translation>
    </message>
    <message>
        <source>Try another answer.</source>
        <translation>Versuchen Sie eine andere Antwort.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Suggest a move</source>
        <translation>Zug vorschlagen</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>Try this: %1. Moves to the goal: %2.</source>
        <translation>Vorschlag: %1. Züge bis zum Ziel: %2.</translation>
    </message>
    <message>
        <source>An order arrives</source>
        <translation>Eine Bestellung kommt an</translation>
    </message>
    <message>
        <source>The lease runs out</source>
        <translation>Die Frist läuft ab</translation>
    </message>
    <message>
        <source>acknowledge, then rejoin</source>
        <translation>bestätigen, dann einreihen</translation>
    </message>
    <message>
        <source>The run stops at minute %1, which differs from your table: %2 done, backlog %3.</source>
        <translation>Der Lauf hält bei Minute %1 an. Hier weicht er von Ihrer Tabelle ab: %2 erledigt, Rückstau %3.</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Ihre Antwort: %1</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Here you are the scheduler. Choose each move in the lesson.</source>
        <translation>Hier sind Sie der Scheduler. Wählen Sie jeden Zug in der Lektion.</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ruhig</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>gesperrt</translation>
    </message>
    <message numerus="yes">
        <source>But %Ln order(s) got no invoice.</source>
        <translation>
            <numerusform>Aber %Ln Bestellung bekam keine Rechnung.</numerusform>
            <numerusform>Aber %Ln Bestellungen bekamen keine Rechnung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>Dispatcher</translation>
    </message>
    <message>
        <source>Handle set</source>
        <translation>Handle-Set</translation>
    </message>
    <message>
        <source>Taxi %1 goes to sleep.</source>
        <translation>Taxi %1 legt sich schlafen.</translation>
    </message>
    <message>
        <source>The dispatcher takes order %1 and puts it into the hand-over queue.</source>
        <translation>Der Dispatcher nimmt Bestellung %1 und legt sie in die Übergabeschlange.</translation>
    </message>
    <message>
        <source>The dispatcher hands an order over and wakes taxi %1.</source>
        <translation>Der Dispatcher übergibt eine Bestellung und weckt Taxi %1.</translation>
    </message>
    <message>
        <source>Step %1 needs a Leader/Followers pool with at most 4 workers and 4 waiting orders.</source>
        <translation>Schritt %1 braucht einen Leader/Followers-Pool mit höchstens 4 Workern und 4 wartenden Bestellungen.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Gates</translation>
    </message>
    <message>
        <source>Sources of orders. Each is a handle with a line of its own, and the leader serves them in turn.</source>
        <translation>Quellen von Bestellungen. Jede ist ein Handle mit eigener Schlange, und der Leader bedient sie reihum.</translation>
    </message>
    <message>
        <source>Share of the first gate</source>
        <translation>Anteil des ersten Gates</translation>
    </message>
    <message>
        <source>Makes one gate busier or quieter than the others.</source>
        <translation>Gibt einem Gate mehr oder weniger Andrang als den anderen.</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>alle gleich</translation>
    </message>
    <message>
        <source>Kind of pool</source>
        <translation>Art des Pools</translation>
    </message>
    <message>
        <source>A dispatcher is an extra thread that takes each order and hands it to a worker.</source>
        <translation>Ein Dispatcher ist ein zusätzlicher Thread, der jede Bestellung nimmt und einem Worker übergibt.</translation>
    </message>
    <message>
        <source>Leader/Followers</source>
        <translation>Leader/Followers</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Reihenfolge am Stand</translation>
    </message>
    <message>
        <source>Which sleeping taxi is woken next.</source>
        <translation>Welches schlafende Taxi als Nächstes geweckt wird.</translation>
    </message>
    <message>
        <source>first in, first out</source>
        <translation>First in, first out</translation>
    </message>
    <message>
        <source>last in, first out</source>
        <translation>Last in, first out</translation>
    </message>
    <message>
        <source>Thread pool</source>
        <translation>Thread-Pool</translation>
    </message>
    <message>
        <source>dispatcher: hand an event over</source>
        <translation>Dispatcher: Ereignis übergeben</translation>
    </message>
    <message>
        <source>look into the hand-over queue</source>
        <translation>in der Übergabe nachsehen</translation>
    </message>
    <message>
        <source>if it is empty, sleep until woken</source>
        <translation>falls leer: schlafen bis zum Wecken</translation>
    </message>
    <message>
        <source>take the event</source>
        <translation>Ereignis entnehmen</translation>
    </message>
    <message>
        <source>process the event</source>
        <translation>Ereignis bearbeiten</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>schläft</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>neu starten</translation>
    </message>
    <message>
        <source>lead, or else join the rank</source>
        <translation>Leader werden, sonst einreihen</translation>
    </message>
    <message>
        <source>lead if nobody does</source>
        <translation>Leader werden, falls keiner da ist</translation>
    </message>
    <message>
        <source>or else join the rank</source>
        <translation>sonst einreihen</translation>
    </message>
    <message>
        <source>sleep until promoted</source>
        <translation>schlafen bis zur Beförderung</translation>
    </message>
    <message>
        <source>select a ready handle, suspend it</source>
        <translation>bereites Handle wählen, sperren</translation>
    </message>
    <message>
        <source>select a ready handle</source>
        <translation>bereites Handle wählen</translation>
    </message>
    <message>
        <source>promote a follower</source>
        <translation>einen Follower befördern</translation>
    </message>
    <message>
        <source>resume the handle</source>
        <translation>Handle wieder freigeben</translation>
    </message>
    <message>
        <source>Taxi %1 promotes taxi %2 to leader.</source>
        <translation>Taxi %1 befördert Taxi %2 zum Leader.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1&#xa0;µs</translation>
    </message>
    <message>
        <source>Measure in a live run</source>
        <translation>In einem Live-Lauf messen</translation>
    </message>
    <message>
        <source>Measuring for two seconds…</source>
        <translation>Die Messung dauert zwei Sekunden…</translation>
    </message>
    <message>
        <source>The same orders through both pools</source>
        <translation>Dieselben Bestellungen in beiden Pools</translation>
    </message>
    <message>
        <source>Hide the course</source>
        <translation>Kurs ausblenden</translation>
    </message>
    <message>
        <source>Compare the two kinds of pool…</source>
        <translation>Beide Pool-Arten vergleichen…</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Use a queue on a Redis server</source>
        <translation>Eine Warteschlange auf einem Redis-Server benutzen</translation>
    </message>
    <message>
        <source>Add orders, and print the new size</source>
        <translation>Bestellungen anhängen und die neue Länge ausgeben</translation>
    </message>
    <message>
        <source>An order. Its first number is the order number</source>
        <translation>Eine Bestellung. Ihre erste Zahl ist die Bestellnummer</translation>
    </message>
    <message>
        <source>Refuse if the queue would hold more than this</source>
        <translation>Ablehnen, wenn die Warteschlange länger würde als dieser Wert</translation>
    </message>
    <message>
        <source>Take the first order for good, and print it</source>
        <translation>Die erste Bestellung endgültig entnehmen und ausgeben</translation>
    </message>
    <message>
        <source>Block this long if the queue is empty. 0 is for ever</source>
        <translation>Bei leerer Warteschlange so lange blockieren. 0 heißt unbegrenzt</translation>
    </message>
    <message>
        <source>Print how many orders are waiting</source>
        <translation>Ausgeben, wie viele Bestellungen warten</translation>
    </message>
    <message>
        <source>Run workers, until Ctrl+C</source>
        <translation>Worker ausführen (Ende: Strg+C)</translation>
    </message>
    <message>
        <source>How many threads (1 by default)</source>
        <translation>Zahl der Threads (Standard: 1)</translation>
    </message>
    <message>
        <source>Invoices a minute for each worker. By default, as many as it can</source>
        <translation>Rechnungen pro Minute und Worker. Standard: so viele wie möglich</translation>
    </message>
    <message>
        <source>How soon a dead worker&apos;s order returns (30 by default)</source>
        <translation>Frist, nach der die Bestellung eines abgestürzten Workers zurückkehrt (Standard: 30)</translation>
    </message>
    <message>
        <source>The delay before a second attempt (5 by default)</source>
        <translation>Wartezeit vor dem zweiten Versuch (Standard: 5)</translation>
    </message>
    <message>
        <source>The taxis&apos; name on a stage. By default, the computer&apos;s</source>
        <translation>Name der Taxis auf einer Bühne. Standard: Computername</translation>
    </message>
    <message>
        <source>End once every order is finished</source>
        <translation>Beenden, sobald alle Bestellungen erledigt sind</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>Die Warteschlange ist leer.</translation>
    </message>
    <message>
        <source>Invoices: %1. Dead letters: %2.</source>
        <translation>Rechnungen: %1. In der Fehlerschlange: %2.</translation>
    </message>
    <message>
        <source>The server. Put its password in QUEUELAB_REDIS_PASSWORD</source>
        <translation>Der Server. Sein Passwort gehört in QUEUELAB_REDIS_PASSWORD</translation>
    </message>
    <message>
        <source>Keep the queue on this Redis server, or on one that QueueLab starts</source>
        <translation>Die Warteschlange auf diesem Redis-Server speichern oder auf einem, den QueueLab startet</translation>
    </message>
    <message>
        <source>The queue&apos;s name on the server (demo by default)</source>
        <translation>Name der Warteschlange auf dem Server (Standard: demo)</translation>
    </message>
    <message>
        <source>How the workers wait for orders (%1 by default)</source>
        <translation>Wie die Worker auf Bestellungen warten (Standard: %1)</translation>
    </message>
    <message>
        <source>The semaphore&apos;s permits, for all processes together (2 by default)</source>
        <translation>Marken des Semaphors, für alle Prozesse zusammen (Standard: 2)</translation>
    </message>
    <message>
        <source>QueueLab keeps trying.</source>
        <translation>QueueLab versucht es weiter.</translation>
    </message>
    <message>
        <source>The server is back.</source>
        <translation>Der Server ist wieder da.</translation>
    </message>
    <message>
        <source>A run on Redis is always live.</source>
        <translation>Ein Lauf mit Redis ist immer live.</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>Der Lauf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This Python lacks the redis package. Install it with %1, or on Debian with %2.</source>
        <translation>In dieser Python-Installation fehlt das Paket redis. Installieren Sie es mit %1, unter Debian mit %2.</translation>
    </message>
    <message>
        <source>This code needs a Redis server. You can go on without it: read the code and work out what it prints.</source>
        <translation>Dieser Code braucht einen Redis-Server. Es geht auch ohne: Lesen Sie den Code und überlegen Sie, was er ausgibt.</translation>
    </message>
    <message>
        <source>It runs in this window.</source>
        <translation>Es läuft in diesem Fenster.</translation>
    </message>
    <message>
        <source>It runs in another program: %1</source>
        <translation>Es läuft in einem anderen Programm: %1</translation>
    </message>
    <message>
        <source>A Redis server keeps no history, so this order has no story to show.</source>
        <translation>Ein Redis-Server speichert keinen Verlauf. Deshalb lässt sich der Weg dieser Bestellung nicht anzeigen.</translation>
    </message>
    <message>
        <source>The workers are waiting for orders from Redis.</source>
        <translation>Die Worker warten auf Bestellungen aus Redis.</translation>
    </message>
    <message>
        <source>Connect to a Redis server</source>
        <translation>Mit einem Redis-Server verbinden</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Queue&apos;s name</source>
        <translation>Name der Warteschlange</translation>
    </message>
    <message>
        <source>Name of my taxis</source>
        <translation>Name meiner Taxis</translation>
    </message>
    <message>
        <source>Only help: bring workers, but send no orders</source>
        <translation>Nur helfen: Worker stellen, aber keine Bestellungen senden</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln taxi(s)</source>
        <translation>
            <numerusform>%Ln Taxi</numerusform>
            <numerusform>%Ln Taxis</numerusform>
        </translation>
    </message>
    <message>
        <source>Start Redis on this computer</source>
        <translation>Redis auf diesem Computer starten</translation>
    </message>
    <message>
        <source>Connect to a Redis server…</source>
        <translation>Mit einem Redis-Server verbinden…</translation>
    </message>
    <message>
        <source>The queue can live on a real Redis server, where other programs can push orders and bring workers. A server that QueueLab starts is for you alone, and ends with QueueLab.</source>
        <translation>Die Warteschlange kann auf einem echten Redis-Server liegen. Dort können andere Programme Bestellungen anhängen und Worker stellen. Ein Server, den QueueLab startet, gehört nur Ihnen und endet mit QueueLab.</translation>
    </message>
    <message>
        <source>Commands
a second</source>
        <translation>Befehle
pro Sek.</translation>
    </message>
    <message>
        <source>Blocked
clients</source>
        <translation>Blockierte
Clients</translation>
    </message>
    <message>
        <source>Wait for
a worker</source>
        <translation>Warten auf
Worker</translation>
    </message>
    <message>
        <source>Permits</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1&#xa0;ms</translation>
    </message>
    <message>
        <source>Taxi rank · no leader</source>
        <translation>Taxistand · kein Leader</translation>
    </message>
    <message>
        <source>Permits: %1 of %2 free</source>
        <translation>Marken: %1 von %2 frei</translation>
    </message>
    <message>
        <source>joining</source>
        <translation>reiht sich ein</translation>
    </message>
    <message>
        <source>polling</source>
        <translation>fragt nach</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>no permit</source>
        <translation>keine Marke</translation>
    </message>
    <message>
        <source>Order %1 is lost: it was popped, and its worker died.</source>
        <translation>Bestellung %1 ist verloren: Ein Worker hat sie entnommen und ist abgestürzt.</translation>
    </message>
    <message>
        <source>The message is over 64 KB</source>
        <translation>Die Nachricht ist größer als 64 KB</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows.</source>
        <translation>%1 hat mehr als die erlaubten %2 Zeilen.</translation>
    </message>
    <message>
        <source>That is not the address of a Redis server. Write it as %1 or %2.</source>
        <translation>Das ist keine gültige Redis-Adresse. Verwenden Sie die Form %1 oder %2.</translation>
    </message>
    <message>
        <source>A queue&apos;s name has 1 to 64 letters, digits, dots, hyphens or underscores.</source>
        <translation>Der Name einer Warteschlange besteht aus 1 bis 64 Buchstaben, Ziffern, Punkten, Binde- oder Unterstrichen.</translation>
    </message>
    <message>
        <source>Neither redis-server nor valkey-server was found. On Debian, install it with: %1</source>
        <translation>Weder redis-server noch valkey-server wurde gefunden. Installation unter Debian: %1</translation>
    </message>
    <message>
        <source>The Redis server did not start: %1</source>
        <translation>Der Redis-Server ist nicht gestartet: %1</translation>
    </message>
    <message>
        <source>The server at %1 cannot be reached (%2). Is it running?</source>
        <translation>Der Server %1 ist nicht erreichbar (%2). Läuft er?</translation>
    </message>
    <message>
        <source>The server at %1 does not answer. It may be frozen, or the network is down.</source>
        <translation>Der Server %1 antwortet nicht. Vielleicht hängt er, oder das Netz ist ausgefallen.</translation>
    </message>
    <message>
        <source>The server at %1 wants another password or user name.</source>
        <translation>Der Server %1 verlangt ein anderes Passwort oder einen anderen Benutzernamen.</translation>
    </message>
    <message>
        <source>The server at %1 does not let this user work on this queue. Check the queue&apos;s name and the server&apos;s ACL.</source>
        <translation>Der Server %1 verweigert diesem Benutzer den Zugriff auf die Warteschlange. Prüfen Sie deren Namen und die ACL des Servers.</translation>
    </message>
    <message>
        <source>The key %1 holds a value of the wrong type. Delete it, or choose another name for the queue.</source>
        <translation>Der Schlüssel %1 enthält einen Wert vom falschen Typ. Löschen Sie ihn, oder geben Sie der Warteschlange einen anderen Namen.</translation>
    </message>
    <message>
        <source>The server at %1 is too old. QueueLab needs Redis 6.2 or newer, or Valkey.</source>
        <translation>Der Server %1 ist zu alt. QueueLab braucht Redis ab 6.2 oder Valkey.</translation>
    </message>
    <message>
        <source>The queue is full: its capacity is %1. Nothing was pushed.</source>
        <translation>Die Warteschlange ist voll (Kapazität: %1). Es wurde nichts angehängt.</translation>
    </message>
    <message>
        <source>This scenario sets %1, which a queue on Redis does not have.</source>
        <translation>Dieses Szenario setzt %1. Das gibt es bei einer Warteschlange mit Redis nicht.</translation>
    </message>
    <message>
        <source>The server at %1 refused: %2</source>
        <translation>Der Server %1 hat abgelehnt: %2</translation>
    </message>
    <message>
        <source>Polling</source>
        <translation>Polling</translation>
    </message>
    <message>
        <source>Every thread blocks</source>
        <translation>Jeder Thread blockiert</translation>
    </message>
    <message>
        <source>Behind a semaphore</source>
        <translation>Hinter einem Semaphor</translation>
    </message>
    <message>
        <source>BLPOP, unacknowledged</source>
        <translation>BLPOP ohne Bestätigung</translation>
    </message>
    <message>
        <source>drive off with the event</source>
        <translation>mit dem Ereignis losfahren</translation>
    </message>
    <message>
        <source>line: asleep · arrow: a wake-up</source>
        <translation>Linie: schläft · Pfeil: Wecken</translation>
    </message>
    <message>
        <source>line: asleep · arrow: a promotion</source>
        <translation>Linie: schläft · Pfeil: Beförderung</translation>
    </message>
    <message>
        <source>Hand-overs to another thread, retries included</source>
        <translation>Übergaben an andere Threads, samt erneuten Versuchen</translation>
    </message>
    <message>
        <source>Run on Redis</source>
        <translation>Lauf mit Redis</translation>
    </message>
    <message>
        <source>So it runs without Redis.</source>
        <translation>Deshalb läuft es ohne Redis.</translation>
    </message>
    <message>
        <source>A run on Redis follows the real clock. It cannot be stepped or rewound.</source>
        <translation>Ein Lauf mit Redis folgt der echten Uhr. Einzelschritte und Zurückspulen gibt es hier nicht.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another place, or add --force to replace it.</source>
        <translation>%1 gibt es schon. Wählen Sie einen anderen Ort, oder ersetzen Sie die Datei mit --force.</translation>
    </message>
    <message>
        <source>Replace files that exist</source>
        <translation>Vorhandene Dateien ersetzen</translation>
    </message>
    <message>
        <source>The folder with the hand-ins</source>
        <translation>Der Ordner mit den Abgaben</translation>
    </message>
    <message>
        <source>The folder of a lesson of your own, to mark too</source>
        <translation>Ordner einer eigenen Lektion, die mitbewertet wird</translation>
    </message>
    <message>
        <source>Its name must end in .xlsx.</source>
        <translation>Der Name muss auf .xlsx enden.</translation>
    </message>
    <message>
        <source>%1 holds no hand-in that can be marked.</source>
        <translation>%1 enthält keine Abgabe, die sich bewerten lässt.</translation>
    </message>
    <message>
        <source>Hand-ins marked: %1</source>
        <translation>Bewertete Abgaben: %1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>A built-in lesson&apos;s id, or a lesson&apos;s folder</source>
        <translation>ID einer eingebauten Lektion oder Ordner einer Lektion</translation>
    </message>
    <message>
        <source>How many sheets (1 by default)</source>
        <translation>Zahl der Blätter (Standard: 1)</translation>
    </message>
    <message>
        <source>PDF sheets (the default), or Moodle XML</source>
        <translation>PDF-Blätter (Standard) oder Moodle-XML</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>Der Zielordner</translation>
    </message>
    <message>
        <source>It must be a folder with a lesson.toml, or one of: %1.</source>
        <translation>Erlaubt ist ein Ordner mit einer lesson.toml oder: %1.</translation>
    </message>
    <message>
        <source>Worksheet code…</source>
        <translation>Arbeitsblatt-Code…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Abgeben…</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Für Lehrkräfte</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>From the folder %1</source>
        <translation>Aus dem Ordner %1</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Aus Liste entfernen</translation>
    </message>
    <message>
        <source>Save a hand-in</source>
        <translation>Abgabedatei speichern</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The file holds your name and your answers in all lessons. Give it to your teacher.</source>
        <translation>Die Datei enthält Ihren Namen und Ihre Antworten aus allen Lektionen. Geben Sie sie Ihrer Lehrkraft.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Enter your name, so that your teacher knows whose answers these are.</source>
        <translation>Geben Sie Ihren Namen ein, damit Ihre Lehrkraft weiß, von wem die Antworten sind.</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>Abgabedatei</translation>
    </message>
    <message>
        <source>Worksheet code</source>
        <translation>Arbeitsblatt-Code</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Glossary, teaching guide, course</source>
        <translation>Glossar, Unterrichtshilfe, Kurs</translation>
    </message>
    <message>
        <source>Start or end a presentation. Page Down and Page Up go through it</source>
        <translation>Präsentation starten oder beenden. Blättern mit „Bild ab“ und „Bild auf“</translation>
    </message>
    <message>
        <source>Room for your working</source>
        <translation>Platz für Ihren Rechenweg</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Points (of %1)</source>
        <translation>Punkte (von %1)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Common slips</source>
        <translation>Häufige Fehler</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Chose: %1</source>
        <translation>Gewählt: %1</translation>
    </message>
    <message>
        <source>Left out: it is a copy of %1.</source>
        <translation>Nicht bewertet: Kopie von %1.</translation>
    </message>
    <message>
        <source>Marked, but %1 has the same name with other answers.</source>
        <translation>Bewertet, aber %1 trägt denselben Namen und hat andere Antworten.</translation>
    </message>
    <message>
        <source>Its work on the lesson %1 is not marked. Open that lesson&apos;s folder first.</source>
        <translation>Die Antworten zur Lektion %1 wurden nicht bewertet. Öffnen Sie zuerst den Ordner dieser Lektion.</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Nicht bewertet. %1</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Draw the backlog over time.</source>
        <translation>Zeichnen Sie den Verlauf des Rückstaus.</translation>
    </message>
    <message>
        <source>Enter the missing order number.</source>
        <translation>Geben Sie die fehlende Bestellnummer ein.</translation>
    </message>
    <message>
        <source>Connect again from the menu “Run on Redis”.</source>
        <translation>Verbinden Sie sich neu über das Menü „Lauf mit Redis“.</translation>
    </message>
    <message>
        <source>Copy a lesson to edit</source>
        <translation>Lektion zum Bearbeiten kopieren</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>Ort wählen…</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Edit the copy in any text editor: %1 holds the words, and lesson.toml the steps and numbers. Whenever you save, QueueLab shows the change.</source>
        <translation>Bearbeiten Sie die Kopie in einem Texteditor: %1 enthält die Texte, lesson.toml die Schritte und Zahlen. Bei jedem Speichern zeigt QueueLab die Änderung.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 gibt es schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Give the folder a name of up to 32 letters, digits or hyphens.</source>
        <translation>Geben Sie dem Ordner einen Namen aus bis zu 32 Buchstaben, Ziffern oder Bindestrichen.</translation>
    </message>
    <message>
        <source>Teaching guide</source>
        <translation>Unterrichtshilfe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No hand-in was found. Students save one with “Hand in” on the start page.</source>
        <translation>Keine Abgabe gefunden. Lernende speichern sie mit „Abgeben“ auf der Startseite.</translation>
    </message>
    <message>
        <source>The class sees the stage.</source>
        <translation>Die Klasse sieht die Bühne.</translation>
    </message>
    <message>
        <source>Next plays and pauses the run, and Back restarts it. B blanks the screen.</source>
        <translation>„Weiter“ startet und stoppt den Lauf, „Zurück“ startet ihn neu. B verdunkelt den Bildschirm.</translation>
    </message>
    <message>
        <source>The class sees slide %1 of %2 of this step.</source>
        <translation>Die Klasse sieht Folie %1 von %2 dieses Schritts.</translation>
    </message>
    <message>
        <source>Space plays and pauses the run. B blanks the screen.</source>
        <translation>Die Leertaste startet und stoppt den Lauf. B verdunkelt den Bildschirm.</translation>
    </message>
    <message>
        <source>Present what is open, full screen</source>
        <translation>Ansicht im Vollbild präsentieren</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>Abgaben bewerten…</translation>
    </message>
    <message>
        <source>Copy a lesson to edit…</source>
        <translation>Lektion zum Bearbeiten kopieren…</translation>
    </message>
    <message>
        <source>Open a lesson&apos;s folder…</source>
        <translation>Ordner einer Lektion öffnen…</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>In Moodle, import %1 into the question bank as Moodle XML. A quiz can then draw a random question from each category.</source>
        <translation>Importieren Sie %1 in Moodle als Moodle-XML in die Fragensammlung. Ein Test kann dann aus jeder Kategorie eine Zufallsfrage ziehen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save into a folder…</source>
        <translation>In einem Ordner speichern…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>A name has more than %1 characters. Put each name on a line of its own.</source>
        <translation>Ein Name hat mehr als %1 Zeichen. Schreiben Sie jeden Namen in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>The list must have 1 to %1 names, one on each line.</source>
        <translation>Die Liste muss 1 bis %1 Namen enthalten, einen pro Zeile.</translation>
    </message>
    <message>
        <source>This is not Unicode text. Save the file as plain text in UTF-8.</source>
        <translation>Das ist kein Unicode-Text. Speichern Sie die Datei als reinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>This is not a hand-in from QueueLab.</source>
        <translation>Das ist keine Abgabedatei von QueueLab.</translation>
    </message>
    <message>
        <source>Teaching, view and help</source>
        <translation>Unterricht, Ansicht und Hilfe</translation>
    </message>
    <message>
        <source>On the stage, choose a taxi or an order, and open it</source>
        <translation>Auf der Bühne ein Taxi oder eine Bestellung wählen und öffnen</translation>
    </message>
    <message>
        <source>Larger or smaller text</source>
        <translation>Text größer oder kleiner</translation>
    </message>
    <message>
        <source>QueueLab is free software under the GPL-3.0, with no warranty.</source>
        <translation>QueueLab ist freie Software unter der GPL-3.0, ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lektion %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Text größer</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Text kleiner</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Normale Textgröße</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Bewegung reduzieren</translation>
    </message>
    <message>
        <source>One thread (the default), threads that take turns (the default with --invoices), or threads that race</source>
        <translation>Ein Thread (Standard), Threads, die sich abwechseln (Standard mit --invoices), oder Threads im Wettlauf</translation>
    </message>
    <message>
        <source>Computing the run: it has reached %1. Press Escape to cancel.</source>
        <translation>Der Lauf wird berechnet. Stand: %1. Mit Esc brechen Sie ab.</translation>
    </message>
    <message>
        <source>The run has stopped. %1 Press Play to start it again.</source>
        <translation>Der Lauf wurde abgebrochen. %1 Mit „Start“ beginnt er von vorn.</translation>
    </message>
    <message>
        <source>The run goes no further: it holds as many orders as the window keeps in memory. Try fewer orders or more workers.</source>
        <translation>Der Lauf endet hier: Das Fenster kann keine weiteren Bestellungen im Speicher halten. Versuchen Sie es mit weniger Bestellungen oder mehr Workern.</translation>
    </message>
    <message>
        <source>An error occurred: %1.</source>
        <translation>Ein Fehler ist aufgetreten: %1.</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>The system cannot start any more threads.</source>
        <translation>Das System kann keine weiteren Threads starten.</translation>
    </message>
    <message>
        <source>Looking for new numbers</source>
        <translation>Neue Zahlen werden gesucht</translation>
    </message>
    <message>
        <source>Checking the lesson %1</source>
        <translation>Lektion %1 wird geprüft</translation>
    </message>
    <message>
        <source>Wait in each minute (s)</source>
        <translation>Wartezeit je Minute (s)</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, mindestens</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>This run piles up more than the limit of %1 orders at once. Add workers, set queue.capacity, or shorten the run.</source>
        <translation>Der Rückstau in diesem Lauf überschreitet die Grenze von %1 Bestellungen. Setzen Sie mehr Worker ein, legen Sie queue.capacity fest oder kürzen Sie den Lauf.</translation>
    </message>
    <message>
        <source>Still waiting</source>
        <translation>Noch wartend</translation>
    </message>
    <message>
        <source>Your progress is not being saved. QueueLab keeps trying.</source>
        <translation>Ihr Fortschritt wird gerade nicht gespeichert. QueueLab versucht es weiter.</translation>
    </message>
    <message>
        <source>Your progress cannot be read or saved just now. QueueLab keeps trying.</source>
        <translation>Ihr Fortschritt lässt sich gerade weder lesen noch speichern. QueueLab versucht es weiter.</translation>
    </message>
    <message>
        <source>That is not a number. Type one such as %1 or %2.</source>
        <translation>Das ist keine Zahl. Geben Sie zum Beispiel %1 oder %2 ein.</translation>
    </message>
    <message>
        <source>Add progress from a file…</source>
        <translation>Fortschritt aus einer Datei übernehmen…</translation>
    </message>
    <message>
        <source>Your latest answers are not saved</source>
        <translation>Ihre letzten Antworten sind nicht gespeichert</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Save a copy in another place, such as a USB stick. To go on from it later, choose “Add progress from a file” under your name on the start page.</source>
        <translation>Speichern Sie eine Kopie an einem anderen Ort, etwa auf einem USB-Stick. Um später damit weiterzumachen, wählen Sie auf der Startseite unter Ihrem Namen „Fortschritt aus einer Datei übernehmen“.</translation>
    </message>
    <message>
        <source>Close without them</source>
        <translation>Ohne Speichern schließen</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 antwortet nicht.</translation>
    </message>
    <message>
        <source>No progress was added.</source>
        <translation>Es wurde kein Fortschritt übernommen.</translation>
    </message>
    <message>
        <source>There is no room for temporary files in %1.</source>
        <translation>In %1 ist kein Platz für temporäre Dateien.</translation>
    </message>
    <message>
        <source>Your choice holds only until QueueLab is closed.</source>
        <translation>Ihre Wahl gilt nur, bis QueueLab geschlossen wird.</translation>
    </message>
    <message>
        <source>Unsaved scenarios</source>
        <translation>Ungespeicherte Szenarien</translation>
    </message>
    <message>
        <source>What you changed is kept in the scenario&apos;s menu, under “Unsaved scenarios”.</source>
        <translation>Ihre Änderungen finden Sie im Menü des Szenarios unter „Ungespeicherte Szenarien“.</translation>
    </message>
    <message>
        <source>This is the scenario that you changed and did not save.</source>
        <translation>Dies ist das Szenario, das Sie geändert und nicht gespeichert haben.</translation>
    </message>
    <message>
        <source>An unsaved scenario was not opened.</source>
        <translation>Ein ungespeichertes Szenario wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>QueueLab ended abruptly when it last opened it.</source>
        <translation>Beim letzten Öffnen dieses Szenarios wurde QueueLab unerwartet beendet.</translation>
    </message>
    <message>
        <source>It has been set aside as %1</source>
        <translation>Das Szenario liegt jetzt unter %1</translation>
    </message>
    <message>
        <source>Your changes to the scenario cannot be kept for the next start.</source>
        <translation>Ihre Änderungen am Szenario lassen sich nicht für den nächsten Start aufbewahren.</translation>
    </message>
    <message>
        <source>You can save the scenario elsewhere, from its menu.</source>
        <translation>Über das Menü des Szenarios können Sie es an einem anderen Ort speichern.</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>Verwerfen und schließen</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>Keine vorhanden</translation>
    </message>
    <message>
        <source>The run ends after %1, so the picture shows that moment.</source>
        <translation>Der Lauf endet nach %1. Das Bild zeigt daher diesen Moment.</translation>
    </message>
    <message numerus="yes">
        <source>It may have up to %Ln decimal(s).</source>
        <translation>
            <numerusform>Erlaubt ist höchstens %Ln Nachkommastelle.</numerusform>
            <numerusform>Erlaubt sind höchstens %Ln Nachkommastellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments. A scenario needs a key, such as orders.waiting = 10.</source>
        <translation>Die Datei ist leer oder enthält nur Kommentare. Ein Szenario braucht einen Schlüssel, etwa orders.waiting = 10.</translation>
    </message>
    <message>
        <source>%1 cannot be %2, so %3 is used.</source>
        <translation>%1 darf nicht %2 sein, daher wird %3 verwendet.</translation>
    </message>
    <message>
        <source>The action at 0 s would replace the varied %1 at once, so these runs leave it out.</source>
        <translation>Die Aktion bei 0 s würde den variierten Wert von %1 sofort ersetzen. Deshalb entfällt sie in diesen Läufen.</translation>
    </message>
    <message>
        <source>The action at %2 s sets %1 too, so the varied value holds only until then.</source>
        <translation>Die Aktion bei %2 s setzt %1 ebenfalls. Der variierte Wert gilt also nur bis dahin.</translation>
    </message>
    <message>
        <source>In these runs, a steady rate replaces the list in %1.</source>
        <translation>In diesen Läufen ersetzt eine gleichbleibende Rate die Liste in %1.</translation>
    </message>
    <message>
        <source>%1 makes no difference in this scenario and range.</source>
        <translation>%1 macht in diesem Szenario und Bereich keinen Unterschied.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Use no thousands separator.</source>
        <translation>Verwenden Sie kein Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The scenario was opened with rounded numbers.</source>
        <translation>Das Szenario wurde mit gerundeten Zahlen geöffnet.</translation>
    </message>
    <message>
        <source>The most orders that a worker claims at once while they are quick (128 by default)</source>
        <translation>Höchstens so viele Bestellungen holt ein Worker auf einmal, solange sie schnell erledigt sind (Standard: 128)</translation>
    </message>
    <message>
        <source>The server at %1 has no memory left. Nothing was pushed. Let workers empty the queue, or raise its maxmemory.</source>
        <translation>Der Server unter %1 hat keinen freien Speicher mehr. Es wurde nichts angehängt. Lassen Sie Worker die Warteschlange leeren oder erhöhen Sie maxmemory auf dem Server.</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>The Redis server did not start, and gave no reason. Is there free space in %1?</source>
        <translation>Der Redis-Server ist nicht gestartet und hat keinen Grund genannt. Ist in %1 noch Speicherplatz frei?</translation>
    </message>
    <message>
        <source>Check a program for a task of the code lab</source>
        <translation>Ein Programm zu einer Aufgabe des Code-Labors prüfen</translation>
    </message>
    <message>
        <source>Such as blocking-queue</source>
        <translation>Zum Beispiel blocking-queue</translation>
    </message>
    <message>
        <source>The Python file</source>
        <translation>Die Python-Datei</translation>
    </message>
    <message>
        <source>Take the task from a lesson of your own</source>
        <translation>Die Aufgabe aus einer eigenen Lektion nehmen</translation>
    </message>
    <message>
        <source>There is no task “%1”. These are the tasks: %2</source>
        <translation>Es gibt keine Aufgabe „%1“. Das sind die Aufgaben: %2</translation>
    </message>
    <message>
        <source>Tab indents. To leave the editor, press Escape and then Tab.</source>
        <translation>Tab rückt ein. Um den Editor zu verlassen, drücken Sie Escape und dann Tab.</translation>
    </message>
    <message>
        <source>The code would be longer than %1 characters, so nothing was changed.</source>
        <translation>Der Code wäre länger als %1 Zeichen, deshalb wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Python file</source>
        <translation>Python-Datei</translation>
    </message>
    <message>
        <source>The code was saved as %1.</source>
        <translation>Der Code wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>waits for lock</source>
        <translation>will Sperre</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>schläft</translation>
    </message>
    <message>
        <source>awake</source>
        <translation>wach</translation>
    </message>
    <message>
        <source>The stand-in for Redis does not have “%1”. It knows the list commands, delete, exists and pipelines with watch. Check the spelling, or solve the task with those.</source>
        <translation>Der Redis-Ersatz hat kein „%1“. Er kennt die Listenbefehle, delete, exists und Pipelines mit watch. Prüfen Sie die Schreibweise oder lösen Sie die Aufgabe mit diesen Befehlen.</translation>
    </message>
    <message>
        <source>Your file uses %1, but here QueueLab starts the threads. Remove it, or put your own test under if __name__ == &quot;__main__&quot;:</source>
        <translation>Ihre Datei benutzt %1, aber hier startet QueueLab die Threads. Entfernen Sie es oder setzen Sie Ihren eigenen Test unter if __name__ == &quot;__main__&quot;:</translation>
    </message>
    <message>
        <source>The same schedule gave two different runs. Does the program depend on chance, the date or a file?</source>
        <translation>Derselbe Ablauf ergab zwei verschiedene Läufe. Hängt das Programm vom Zufall, vom Datum oder von einer Datei ab?</translation>
    </message>
    <message>
        <source>Python ended in the middle of your program. Does it end the process, or use too much memory?</source>
        <translation>Python wurde mitten in Ihrem Programm beendet. Beendet es den Prozess oder braucht es zu viel Speicher?</translation>
    </message>
    <message>
        <source>The task&apos;s driver has a fault, which its author must mend: %1</source>
        <translation>Der Treiber der Aufgabe hat einen Fehler, den sein Autor beheben muss: %1</translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2</source>
        <translation>In den temporären Ordner %1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>The task needs %1, which your file does not define. Check the spelling and the indentation.</source>
        <translation>Die Aufgabe braucht %1, aber Ihre Datei definiert das nicht. Prüfen Sie Schreibweise und Einrückung.</translation>
    </message>
    <message>
        <source>%1 returned %2, but it should have waited for an order.</source>
        <translation>%1 hat %2 zurückgegeben, hätte aber auf eine Bestellung warten müssen.</translation>
    </message>
    <message>
        <source>%1 returned %2, but it should have returned %3.</source>
        <translation>%1 hat %2 zurückgegeben, richtig wäre %3.</translation>
    </message>
    <message>
        <source>%1 raised %2, although there was room.</source>
        <translation>%1 hat %2 ausgelöst, obwohl noch Platz war.</translation>
    </message>
    <message>
        <source>%1 was called with %2, but it needs %3.</source>
        <translation>%1 wurde mit %2 aufgerufen, braucht aber %3.</translation>
    </message>
    <message>
        <source>Each call of work_one must wait for one order, and call process once.</source>
        <translation>Jeder Aufruf von work_one muss auf eine Bestellung warten und process einmal aufrufen.</translation>
    </message>
    <message>
        <source>%1 processes order %2, which another thread has selected.</source>
        <translation>%1 bearbeitet Bestellung %2, die ein anderer Thread mit select geholt hat.</translation>
    </message>
    <message>
        <source>%1 has left join() before the shutdown. A thread goes back to the rank after each event.</source>
        <translation>%1 hat join() vor dem Herunterfahren verlassen. Ein Thread kehrt nach jedem Ereignis zum Taxistand zurück.</translation>
    </message>
    <message>
        <source>The connection dropped during %1, but the ConnectionError did not reach the caller.</source>
        <translation>Während %1 brach die Verbindung ab, aber der ConnectionError kam nicht beim Aufrufer an.</translation>
    </message>
    <message>
        <source>Too few threads block on the server: %1, where there should be %2.</source>
        <translation>Zu wenige Threads blockieren auf dem Server: %1 statt %2.</translation>
    </message>
    <message>
        <source>%1 has sent no bill, although this message has had none.</source>
        <translation>%1 hat keine Rechnung gesendet, obwohl es für diese Nachricht noch keine gab.</translation>
    </message>
    <message>
        <source>Order %1 is lost: it is not in the queue, and no taxi has delivered it.</source>
        <translation>Bestellung %1 ist verloren: Sie ist nicht in der Warteschlange, und kein Taxi hat sie ausgeliefert.</translation>
    </message>
    <message>
        <source>Order %1 is delivered twice.</source>
        <translation>Bestellung %1 wird zweimal ausgeliefert.</translation>
    </message>
    <message>
        <source>%1 waits for ever in line %2, although order %3 is there.</source>
        <translation>%1 wartet in Zeile %2 für immer, obwohl Bestellung %3 da ist.</translation>
    </message>
    <message>
        <source>%1 waits for ever in line %2, so %3 never returns.</source>
        <translation>%1 wartet in Zeile %2 für immer, deshalb kehrt %3 nie zurück.</translation>
    </message>
    <message>
        <source>Line %1 waits before any thread has started, so nothing can ever wake it.</source>
        <translation>Zeile %1 wartet, bevor ein Thread gestartet ist. Deshalb kann nichts sie wecken.</translation>
    </message>
    <message>
        <source>%1 gets on only because its wait in line %2 times out.</source>
        <translation>%1 kommt nur weiter, weil in Zeile %2 das Zeitlimit abläuft.</translation>
    </message>
    <message>
        <source>%1 pauses in line %2 and asks again, over and over.</source>
        <translation>%1 pausiert in Zeile %2 und fragt dann wieder nach, immer und immer wieder.</translation>
    </message>
    <message>
        <source>%1 waits by running round the loop at line %2 as fast as it can.</source>
        <translation>%1 wartet, indem es die Schleife bei Zeile %2 so schnell wie möglich durchläuft.</translation>
    </message>
    <message>
        <source>Two leaders: %1 calls select() while another thread is still in it.</source>
        <translation>Zwei Leader: %1 ruft select() auf, während ein anderer Thread noch darin ist.</translation>
    </message>
    <message>
        <source>%1 is processing, and although another thread is free, nobody is in select().</source>
        <translation>%1 bearbeitet ein Ereignis, und obwohl ein anderer Thread frei ist, ist niemand in select().</translation>
    </message>
    <message>
        <source>The queue holds more orders than its capacity of %1.</source>
        <translation>Die Warteschlange enthält mehr Bestellungen, als ihre Kapazität von %1 erlaubt.</translation>
    </message>
    <message>
        <source>Too many threads block on the server: %1, where the limit is %2.</source>
        <translation>Zu viele Threads blockieren auf dem Server: %1 bei einer Grenze von %2.</translation>
    </message>
    <message>
        <source>The loop at line %1 never ends.</source>
        <translation>Die Schleife bei Zeile %1 endet nie.</translation>
    </message>
    <message>
        <source>The program does not come to an end. Does it have an endless loop?</source>
        <translation>Das Programm kommt zu keinem Ende. Enthält es eine Endlosschleife?</translation>
    </message>
    <message>
        <source>%1 woke up, but another thread had got there first. The “if” in line %2 does not test again after the wait; a “while” does.</source>
        <translation>%1 ist aufgewacht, aber ein anderer Thread war schneller. Das „if“ in Zeile %2 prüft nach dem Warten nicht erneut, ein „while“ schon.</translation>
    </message>
    <message>
        <source>A wake-up is missing: nobody signals %1 after the change that this thread waits for. Signal after every such change.</source>
        <translation>Ein Weckruf fehlt: Niemand signalisiert %1 nach der Änderung, auf die der Thread wartet. Signalisieren Sie nach jeder solchen Änderung.</translation>
    </message>
    <message>
        <source>The notify in line %1 woke the wrong thread, which went back to sleep. Wake all of them, or give each kind of waiter its own condition.</source>
        <translation>Das notify in Zeile %1 hat den falschen Thread geweckt, der wieder eingeschlafen ist. Wecken Sie alle oder geben Sie jeder Art von Wartenden eine eigene Bedingungsvariable.</translation>
    </message>
    <message>
        <source>It holds %1 already, and so waits for itself.</source>
        <translation>Der Thread hält %1 bereits und wartet deshalb auf sich selbst.</translation>
    </message>
    <message>
        <source>A deadlock from the order of waiting: %1 holds %2 while it waits in line %3, and %4 needs that lock in line %5.</source>
        <translation>Ein Deadlock durch die falsche Reihenfolge: %1 hält %2 beim Warten in Zeile %3, und %4 braucht diese Sperre in Zeile %5.</translation>
    </message>
    <message>
        <source>%1 acquired %2 in line %3, and returned without releasing it.</source>
        <translation>%1 hat %2 in Zeile %3 belegt und ist zurückgekehrt, ohne die Sperre freizugeben.</translation>
    </message>
    <message>
        <source>Check, then act: %1 looked in line %2, but %3 ran before it could act. Looking and acting must be one step.</source>
        <translation>Erst prüfen, dann handeln: %1 hat in Zeile %2 nachgesehen, aber vor dem Handeln kam %3 dazwischen. Nachsehen und Handeln müssen ein Schritt sein.</translation>
    </message>
    <message>
        <source>That is polling. A waiting thread should sleep until it is woken.</source>
        <translation>Das ist Polling. Ein wartender Thread soll schlafen, bis er geweckt wird.</translation>
    </message>
    <message>
        <source>A permit has leaked: %1 acquired one of %2 in line %3, and it was never released.</source>
        <translation>Eine Marke ist verloren gegangen: %1 hat in Zeile %3 eine von %2 genommen, und sie wurde nie zurückgegeben.</translation>
    </message>
    <message>
        <source>The leader must promote a follower before it processes, and hold no lock meanwhile.</source>
        <translation>Der Leader muss vor der Bearbeitung einen Follower befördern und darf währenddessen keine Sperre halten.</translation>
    </message>
    <message>
        <source>It was acknowledged too early: when the worker died, the server had it no more. It must stay in a list until process has returned.</source>
        <translation>Sie wurde zu früh bestätigt: Als der Worker abstürzte, hatte der Server sie nicht mehr. Sie muss in einer Liste bleiben, bis process zurückgekehrt ist.</translation>
    </message>
    <message>
        <source>It is still in another list on the server, but recover() has not brought it back.</source>
        <translation>Sie liegt noch in einer anderen Liste auf dem Server, aber recover() hat sie nicht zurückgeholt.</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Producer</translation>
    </message>
    <message>
        <source>Producer %1</source>
        <translation>Producer %1</translation>
    </message>
    <message>
        <source>So line %1 fails: %2</source>
        <translation>Deshalb scheitert Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>No fault in %Ln schedule(s).</source>
        <translation>
            <numerusform>Kein Fehler in %Ln Ablauf.</numerusform>
            <numerusform>Kein Fehler in %Ln Abläufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those are all that differ, with up to two forced switches.</source>
        <translation>Mehr verschiedene gibt es mit bis zu zwei erzwungenen Thread-Wechseln nicht.</translation>
    </message>
    <message>
        <source>The program has more schedules than Check can try.</source>
        <translation>Das Programm hat mehr Abläufe, als die Prüfung ausprobieren kann.</translation>
    </message>
    <message>
        <source>The worker died at every line.</source>
        <translation>Ein Absturz des Workers wurde an jeder Zeile ausprobiert.</translation>
    </message>
    <message>
        <source>The connection dropped at every command.</source>
        <translation>Ein Verbindungsabbruch wurde bei jedem Befehl ausprobiert.</translation>
    </message>
    <message>
        <source>Your code has delivered %1 of %2 orders.</source>
        <translation>Ihr Code hat %1 von %2 Bestellungen ausgeliefert.</translation>
    </message>
    <message>
        <source>Refused as the queue was full: %1.</source>
        <translation>Wegen voller Warteschlange abgelehnt: %1.</translation>
    </message>
    <message>
        <source>Delivered twice: %1.</source>
        <translation>Zweimal ausgeliefert: %1.</translation>
    </message>
    <message>
        <source>Check can show you why.</source>
        <translation>„Prüfen“ kann Ihnen zeigen, warum.</translation>
    </message>
    <message>
        <source>It ran on the stand-in, since Redis or Python&apos;s redis package is not installed.</source>
        <translation>Der Code lief auf dem Redis-Ersatz, weil Redis oder das Python-Paket redis nicht installiert ist.</translation>
    </message>
    <message>
        <source>The scenario of step %1 needs 1 to %2 workers and 1 to %3 orders, for the student&apos;s code to serve.</source>
        <translation>Das Szenario von Schritt %1 braucht 1 bis %2 Worker und 1 bis %3 Bestellungen, die der Code der Lernenden bedient.</translation>
    </message>
    <message>
        <source>There is a no-break space here, which text copied from a document or web page often has. Type the spaces of this line again.</source>
        <translation>Hier steht ein geschütztes Leerzeichen, wie oft in Text aus einem Dokument oder einer Webseite. Tippen Sie die Leerzeichen dieser Zeile neu.</translation>
    </message>
    <message>
        <source>There is a full-width space here. Switch your input method to English and type an ordinary space.</source>
        <translation>Hier steht ein Leerzeichen voller Breite. Stellen Sie die Eingabemethode auf Englisch und tippen Sie ein normales Leerzeichen.</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1). Delete the line and type it again.</source>
        <translation>Hier steht ein unsichtbares Zeichen (%1). Löschen Sie die Zeile und tippen Sie sie neu.</translation>
    </message>
    <message>
        <source>The character %1 may only stand in a string or a comment.</source>
        <translation>Das Zeichen %1 darf nur in einem String oder Kommentar stehen.</translation>
    </message>
    <message>
        <source>%1 is a typographic quote, which Python cannot read. Type the straight quote %2 at both ends of the text.</source>
        <translation>%1 ist ein typografisches Anführungszeichen, das Python nicht lesen kann. Tippen Sie an beiden Enden des Textes das gerade Zeichen %2.</translation>
    </message>
    <message>
        <source>%1 is a full-width character, which Python cannot read. Switch your input method to English and type %2 instead.</source>
        <translation>%1 ist ein Zeichen voller Breite, das Python nicht lesen kann. Stellen Sie die Eingabemethode auf Englisch und tippen Sie stattdessen %2</translation>
    </message>
    <message>
        <source>Python cannot read the character %1. Type %2 instead.</source>
        <translation>Python kann das Zeichen %1 nicht lesen. Tippen Sie stattdessen %2</translation>
    </message>
    <message>
        <source>The indentation mixes tabs and spaces. Delete it and indent again, with four spaces for each level.</source>
        <translation>Die Einrückung mischt Tabulatoren und Leerzeichen. Löschen Sie sie und rücken Sie neu ein, mit vier Leerzeichen je Ebene.</translation>
    </message>
    <message>
        <source>After a line that ends with a colon, an indented line must follow. Indent it by four more spaces, or write pass if there is nothing to do yet.</source>
        <translation>Auf eine Zeile mit Doppelpunkt am Ende muss eine eingerückte Zeile folgen. Rücken Sie sie um vier weitere Leerzeichen ein, oder schreiben Sie pass, wenn noch nichts zu tun ist.</translation>
    </message>
    <message>
        <source>This line is indented too far. Line it up with the line before it.</source>
        <translation>Diese Zeile ist zu weit eingerückt. Richten Sie sie an der Zeile davor aus.</translation>
    </message>
    <message>
        <source>A try block needs an except or a finally after it, indented as far as the try.</source>
        <translation>Auf einen try-Block muss ein except oder finally folgen, so weit eingerückt wie das try.</translation>
    </message>
    <message>
        <source>This line&apos;s indentation matches no block above it. Line it up with the lines that it belongs to.</source>
        <translation>Die Einrückung dieser Zeile passt zu keinem Block darüber. Richten Sie sie an den Zeilen aus, zu denen sie gehört.</translation>
    </message>
    <message>
        <source>The bracket %1 has no opening bracket of its kind. Check the pairs of brackets.</source>
        <translation>Zur Klammer %1 fehlt die passende öffnende Klammer. Prüfen Sie die Klammerpaare.</translation>
    </message>
    <message>
        <source>The bracket %1 is never closed. Add the missing %2.</source>
        <translation>Die Klammer %1 wird nie geschlossen. Ergänzen Sie die fehlende Klammer %2.</translation>
    </message>
    <message>
        <source>In Python, an else with a condition is written elif.</source>
        <translation>Ein else mit Bedingung heißt in Python elif.</translation>
    </message>
    <message>
        <source>A single = stores a value. To compare two values, write ==.</source>
        <translation>Ein einzelnes = speichert einen Wert. Um zwei Werte zu vergleichen, schreiben Sie ==.</translation>
    </message>
    <message>
        <source>A colon is missing. A line that begins with %1 must end with one.</source>
        <translation>Ein Doppelpunkt fehlt. Eine Zeile, die mit %1 beginnt, muss mit einem Doppelpunkt enden.</translation>
    </message>
    <message>
        <source>A string is not closed. End it with the same quotes that it begins with.</source>
        <translation>Ein String ist nicht geschlossen. Beenden Sie ihn mit denselben Anführungszeichen, mit denen er beginnt.</translation>
    </message>
    <message>
        <source>A method&apos;s first parameter must be self, as in def %1(self, …).</source>
        <translation>Der erste Parameter einer Methode muss self sein, wie in def %1(self, …).</translation>
    </message>
    <message>
        <source>Python does not know the name %1. Did you mean %2?</source>
        <translation>Python kennt den Namen %1 nicht. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Python does not know the name %1. Add this line at the top: %2</source>
        <translation>Python kennt den Namen %1 nicht. Fügen Sie oben diese Zeile ein: %2</translation>
    </message>
    <message>
        <source>Python does not know the name %1. Check its spelling, and that it gets a value before this line runs.</source>
        <translation>Python kennt den Namen %1 nicht. Prüfen Sie die Schreibweise und ob er einen Wert erhält, bevor diese Zeile läuft.</translation>
    </message>
    <message>
        <source>Python never calls %1. Name it __init__, with two underscores on each side.</source>
        <translation>Python ruft %1 nie auf. Nennen Sie die Methode __init__, mit zwei Unterstrichen auf jeder Seite.</translation>
    </message>
    <message>
        <source>with needs a lock, and this is not one. Make it once in __init__, with brackets, as in self.lock = threading.Lock(), and write with self.lock:</source>
        <translation>with braucht eine Sperre, und das hier ist keine. Erzeugen Sie sie einmal in __init__, mit Klammern, etwa self.lock = threading.Lock(), und schreiben Sie with self.lock:</translation>
    </message>
    <message>
        <source>A value here is None, so nothing can be taken from it. A function without return gives None, and so does a Redis pop that finds nothing.</source>
        <translation>Ein Wert ist hier None, daher lässt sich nichts daraus entnehmen. Eine Funktion ohne return liefert None, ebenso ein Redis-Pop, der nichts findet.</translation>
    </message>
    <message>
        <source>A function or class is used here without being called. Is () missing after its name, here or where you stored it?</source>
        <translation>Eine Funktion oder Klasse wird hier verwendet, ohne aufgerufen zu werden. Fehlt () hinter ihrem Namen, hier oder dort, wo Sie sie gespeichert haben?</translation>
    </message>
    <message>
        <source>A list has no popleft(). Use pop(0), or make it a collections.deque.</source>
        <translation>Eine Liste hat kein popleft(). Verwenden Sie pop(0), oder machen Sie eine collections.deque daraus.</translation>
    </message>
    <message>
        <source>A deque&apos;s pop() takes no position. Use popleft() for its first item.</source>
        <translation>Das pop() einer deque nimmt keine Position an. Das erste Element liefert popleft().</translation>
    </message>
    <message>
        <source>%1 has nothing named %2. Check the spelling, capital letters too.</source>
        <translation>%1 hat nichts mit dem Namen %2. Prüfen Sie die Schreibweise, auch Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>This %1 has no %2. Check the spelling, and that the class defines it or __init__ sets self.%2.</source>
        <translation>Dieses %1-Objekt hat kein %2. Prüfen Sie die Schreibweise und ob die Klasse es definiert oder __init__ self.%2 setzt.</translation>
    </message>
    <message>
        <source>%1() works only while the thread holds the condition&apos;s lock. Call it inside a with block on that condition.</source>
        <translation>%1() funktioniert nur, solange der Thread die Sperre der Bedingungsvariable hält. Rufen Sie es in einem with-Block dieser Bedingungsvariable auf.</translation>
    </message>
    <message>
        <source>A lock is released that is not held. Each release() needs an acquire() before it, and a with block does both by itself.</source>
        <translation>Eine Sperre wird freigegeben, die nicht gehalten wird. Vor jedem release() muss ein acquire() stehen; ein with-Block erledigt beides von selbst.</translation>
    </message>
    <message>
        <source>The semaphore is released more often than it was acquired. Give back each permit exactly once.</source>
        <translation>Der Semaphor wird öfter freigegeben, als er belegt wurde. Geben Sie jede Marke genau einmal zurück.</translation>
    </message>
    <message>
        <source>The program has started too many threads. Does it start them in an endless loop?</source>
        <translation>Das Programm hat zu viele Threads gestartet. Startet es sie in einer Endlosschleife?</translation>
    </message>
    <message>
        <source>Python finds no module named %1. Check the spelling, capital letters too.</source>
        <translation>Python findet kein Modul namens %1. Prüfen Sie die Schreibweise, auch Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>The local variable %1 has no value yet. Give it one on every path to this line, or write self.%1 if the object should keep it.</source>
        <translation>Die lokale Variable %1 hat noch keinen Wert. Geben Sie ihr auf jedem Weg zu dieser Zeile einen, oder schreiben Sie self.%1, wenn das Objekt ihn behalten soll.</translation>
    </message>
    <message>
        <source>The list or deque is empty, so there is nothing to pop. Make sure that it holds something at the very moment when you take from it.</source>
        <translation>Die Liste oder deque ist leer, es gibt also nichts zu entnehmen. Stellen Sie sicher, dass sie genau in dem Moment etwas enthält, in dem Sie daraus entnehmen.</translation>
    </message>
    <message>
        <source>There is no item at this position. Positions start at 0, and an empty list has none.</source>
        <translation>An dieser Position gibt es kein Element. Positionen beginnen bei 0, und eine leere Liste hat keine.</translation>
    </message>
    <message>
        <source>The key %1 is not in the dictionary or set. Test for it with in first.</source>
        <translation>Der Schlüssel %1 ist nicht im Dictionary oder in der Menge. Prüfen Sie das zuerst mit in.</translation>
    </message>
    <message>
        <source>A function calls itself again and again, without end. Did you mean to call another one of the same name?</source>
        <translation>Eine Funktion ruft sich ohne Ende immer wieder selbst auf. Wollten Sie eine andere mit demselben Namen aufrufen?</translation>
    </message>
    <message>
        <source>The program wants more memory than it may have. Is something huge, or growing without end?</source>
        <translation>Das Programm verlangt mehr Speicher, als es haben darf. Ist etwas riesig, oder wächst es ohne Ende?</translation>
    </message>
    <message>
        <source>exit() ends the whole program here. To leave only a function, use return.</source>
        <translation>exit() beendet hier das ganze Programm. Um nur eine Funktion zu verlassen, verwenden Sie return.</translation>
    </message>
    <message>
        <source>This part is not written yet. Put your own code in place of raise NotImplementedError.</source>
        <translation>Dieser Teil ist noch nicht geschrieben. Ersetzen Sie raise NotImplementedError durch Ihren eigenen Code.</translation>
    </message>
    <message>
        <source>A number is divided by zero. Test the divisor first.</source>
        <translation>Eine Zahl wird durch null geteilt. Prüfen Sie zuerst den Teiler.</translation>
    </message>
    <message>
        <source>Python %1 or newer was not found. Get it from python.org, or on Debian with: sudo apt install python3</source>
        <translation>Python %1 oder neuer wurde nicht gefunden. Sie erhalten es auf python.org oder unter Debian mit: sudo apt install python3</translation>
    </message>
    <message>
        <source>QUEUELAB_PYTHON names %1, which does not start as a Python.</source>
        <translation>QUEUELAB_PYTHON nennt %1, doch das lässt sich nicht als Python starten.</translation>
    </message>
    <message>
        <source>Python %1 (%2) is too old. Get %3 or newer from python.org.</source>
        <translation>Python %1 (%2) ist zu alt. Version %3 oder neuer erhalten Sie auf python.org.</translation>
    </message>
    <message>
        <source>Python %1 lacks the redis package. Install it with %2, or on Debian with %3.</source>
        <translation>In Python %1 fehlt das Paket redis. Installieren Sie es mit %2, unter Debian mit %3.</translation>
    </message>
    <message>
        <source>calls %1</source>
        <translation>ruft %1 auf</translation>
    </message>
    <message>
        <source>the call returns</source>
        <translation>der Aufruf kehrt zurück</translation>
    </message>
    <message>
        <source>the call returns %1</source>
        <translation>der Aufruf liefert %1</translation>
    </message>
    <message>
        <source>raises %1</source>
        <translation>löst %1 aus</translation>
    </message>
    <message>
        <source>the connection drops</source>
        <translation>die Verbindung bricht ab</translation>
    </message>
    <message>
        <source>acquires %1</source>
        <translation>belegt %1</translation>
    </message>
    <message>
        <source>releases %1</source>
        <translation>gibt %1 frei</translation>
    </message>
    <message>
        <source>releases the lock</source>
        <translation>gibt die Sperre frei</translation>
    </message>
    <message>
        <source>wakes up, and has the lock again</source>
        <translation>wacht auf und hat die Sperre wieder</translation>
    </message>
    <message>
        <source>its wait times out</source>
        <translation>das Zeitlimit läuft ab</translation>
    </message>
    <message>
        <source>notifies %1, where nobody sleeps</source>
        <translation>signalisiert %1, wo niemand schläft</translation>
    </message>
    <message>
        <source>notifies %1 (woken: %2)</source>
        <translation>signalisiert %1 (geweckt: %2)</translation>
    </message>
    <message>
        <source>sets %1</source>
        <translation>setzt %1</translation>
    </message>
    <message>
        <source>clears %1</source>
        <translation>setzt %1 zurück</translation>
    </message>
    <message>
        <source>%1 answers %2</source>
        <translation>%1 antwortet %2</translation>
    </message>
    <message>
        <source>free permits: %1</source>
        <translation>freie Marken: %1</translation>
    </message>
    <message>
        <source>is set</source>
        <translation>ist gesetzt</translation>
    </message>
    <message>
        <source>is not set</source>
        <translation>ist nicht gesetzt</translation>
    </message>
    <message>
        <source>lock is free</source>
        <translation>Sperre ist frei</translation>
    </message>
    <message>
        <source>%1 holds the lock</source>
        <translation>%1 hält die Sperre</translation>
    </message>
    <message>
        <source>nobody asleep</source>
        <translation>niemand schläft</translation>
    </message>
    <message>
        <source>asleep: %1</source>
        <translation>schlafend: %1</translation>
    </message>
    <message>
        <source>waiting: %1</source>
        <translation>wartend: %1</translation>
    </message>
    <message>
        <source>The worker&apos;s process dies. No finally runs, and only the server remembers anything.</source>
        <translation>Der Prozess des Workers stürzt ab. Kein finally läuft, und nur der Server weiß noch etwas.</translation>
    </message>
    <message>
        <source>%1 runs line %2.</source>
        <translation>%1 führt Zeile %2 aus.</translation>
    </message>
    <message>
        <source>%1 runs.</source>
        <translation>%1 läuft.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>has not begun</source>
        <translation>noch nicht gestartet</translation>
    </message>
    <message>
        <source>next: line %1</source>
        <translation>als Nächstes Zeile %1</translation>
    </message>
    <message>
        <source>can go on</source>
        <translation>kann weiter</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>wartet auf %1</translation>
    </message>
    <message>
        <source>sleeps on %1</source>
        <translation>schläft an %1</translation>
    </message>
    <message>
        <source>blocks on the server</source>
        <translation>blockiert auf dem Server</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>is on a long trip</source>
        <translation>ist auf langer Fahrt</translation>
    </message>
    <message>
        <source>waits until all is quiet</source>
        <translation>wartet, bis Ruhe ist</translation>
    </message>
    <message>
        <source>has ended</source>
        <translation>ist fertig</translation>
    </message>
    <message>
        <source>The program prints too much. The rest is left out.</source>
        <translation>Das Programm gibt zu viel aus. Der Rest wird weggelassen.</translation>
    </message>
    <message>
        <source>These taxis wait for your code. Write it, and press Check.</source>
        <translation>Diese Taxis warten auf Ihren Code. Schreiben Sie ihn und drücken Sie „Prüfen“.</translation>
    </message>
    <message>
        <source>Here your code drives the taxis. Change it, and press Check or Run.</source>
        <translation>Hier steuert Ihr Code die Taxis. Ändern Sie ihn und drücken Sie „Prüfen“ oder „Ausführen“.</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Send a command from the console below.</source>
        <translation>Senden Sie unten in der Konsole einen Befehl.</translation>
    </message>
    <message>
        <source>Replies to client %1</source>
        <translation>Antworten an Client %1</translation>
    </message>
    <message>
        <source>Command of client %1</source>
        <translation>Befehl von Client %1</translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation>Client %1</translation>
    </message>
    <message>
        <source>That is a different list. The queue is %1.</source>
        <translation>Das ist eine andere Liste. Die Warteschlange heißt %1.</translation>
    </message>
    <message>
        <source>Lines not shown: %1</source>
        <translation>Nicht gezeigte Zeilen: %1</translation>
    </message>
    <message>
        <source>Stopped. The client has taken nothing.</source>
        <translation>Angehalten. Der Client hat nichts entnommen.</translation>
    </message>
    <message>
        <source>The command was carried out, but its reply is over %1 MB and is not shown.</source>
        <translation>Der Befehl wurde ausgeführt, aber seine Antwort ist größer als %1 MB und wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>Blocked, waiting…</source>
        <translation>Blockiert, wartet …</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>Wartet auf den Server …</translation>
    </message>
    <message>
        <source>Type a command, then Enter</source>
        <translation>Befehl tippen, dann Eingabetaste</translation>
    </message>
    <message>
        <source>The queue is the list %1. Click a command above to fill it in.</source>
        <translation>Die Warteschlange ist die Liste %1. Ein Klick auf einen Befehl oben trägt ihn ein.</translation>
    </message>
    <message>
        <source>adds an order at the back</source>
        <translation>hängt eine Bestellung hinten an</translation>
    </message>
    <message>
        <source>adds an order, if there is room</source>
        <translation>hängt eine Bestellung an, falls Platz ist</translation>
    </message>
    <message>
        <source>acknowledges a finished order</source>
        <translation>bestätigt eine fertige Bestellung</translation>
    </message>
    <message>
        <source>ends the claim of an unfinished order</source>
        <translation>beendet die Reservierung ohne Rechnung</translation>
    </message>
    <message>
        <source>puts an order back in the list</source>
        <translation>legt eine Bestellung zurück in die Liste</translation>
    </message>
    <message>
        <source>asks for a permit</source>
        <translation>bittet um eine Marke</translation>
    </message>
    <message>
        <source>releases a permit</source>
        <translation>gibt eine Marke zurück</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Rohform</translation>
    </message>
    <message>
        <source>Taxi %1 is a client that has blocked. It sleeps until an order comes.</source>
        <translation>Taxi %1 ist ein blockierter Client. Er schläft, bis eine Bestellung kommt.</translation>
    </message>
    <message>
        <source>Taxi %1 waits no longer: that client has got its reply, or has given up.</source>
        <translation>Taxi %1 wartet nicht mehr: Der Client hat seine Antwort erhalten oder aufgegeben.</translation>
    </message>
    <message>
        <source>Enter sends the corrected line below.</source>
        <translation>Die Eingabetaste sendet die korrigierte Zeile unten.</translation>
    </message>
    <message>
        <source>A command may have at most %1 characters.</source>
        <translation>Ein Befehl darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The line has a full-width or other special space (%1), where Redis needs a plain one.</source>
        <translation>Die Zeile enthält ein besonderes Leerzeichen (%1). Redis braucht dort ein gewöhnliches.</translation>
    </message>
    <message>
        <source>The line has the character %1 (%2), where Redis needs the plain %3.</source>
        <translation>Die Zeile enthält das Zeichen %1 (%2). Redis braucht dort das einfache %3.</translation>
    </message>
    <message>
        <source>A quote is not closed, or no space follows it. Write a text as %1.</source>
        <translation>Ein Anführungszeichen ist nicht geschlossen, oder danach fehlt ein Leerzeichen. Schreiben Sie einen Text so: %1.</translation>
    </message>
    <message>
        <source>Redis reads a timeout only with a decimal point: %1, not %2.</source>
        <translation>Redis versteht ein Zeitlimit nur mit Dezimalpunkt: %1, nicht %2.</translation>
    </message>
    <message>
        <source>Others use this server too, so the console does not send %1 to it.</source>
        <translation>Auch andere nutzen diesen Server. Darum sendet die Konsole %1 nicht.</translation>
    </message>
    <message>
        <source>On a shared server, the console uses only keys that start with %1, and %2 does not.</source>
        <translation>Auf einem gemeinsamen Server nutzt die Konsole nur Schlüssel, die mit %1 beginnen. %2 tut das nicht.</translation>
    </message>
    <message>
        <source>QueueLab keeps its own records in %1. The console may only read them.</source>
        <translation>In %1 führt QueueLab selbst Buch. Die Konsole darf dort nur lesen.</translation>
    </message>
    <message>
        <source>The console has no command %1. It has: %2.</source>
        <translation>Die Konsole kennt den Befehl %1 nicht. Sie kennt: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The main program is over, but %n thread(s) of it did not end. Press Stop when you are done.</source>
        <translation>
            <numerusform>Das Hauptprogramm ist zu Ende, aber %n Thread noch nicht. Klicken Sie auf „Anhalten“, wenn Sie fertig sind.</numerusform>
            <numerusform>Das Hauptprogramm ist zu Ende, aber %n Threads noch nicht. Klicken Sie auf „Anhalten“, wenn Sie fertig sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program is waiting. It may do so until you press Stop.</source>
        <translation>Das Programm wartet. Das darf es, bis Sie auf „Anhalten“ klicken.</translation>
    </message>
    <message>
        <source>The program is running…</source>
        <translation>Das Programm läuft …</translation>
    </message>
    <message>
        <source>The program has finished.</source>
        <translation>Das Programm ist fertig.</translation>
    </message>
    <message>
        <source>The program has finished, and printed nothing. Use print() to see a value.</source>
        <translation>Das Programm ist fertig und hat nichts ausgegeben. Mit print() sehen Sie einen Wert.</translation>
    </message>
    <message>
        <source>The program ended itself with exit() in line %1.</source>
        <translation>Das Programm hat sich in Zeile %1 mit exit() selbst beendet.</translation>
    </message>
    <message>
        <source>You stopped the program.</source>
        <translation>Sie haben das Programm angehalten.</translation>
    </message>
    <message>
        <source>Python ended unexpectedly. It may have crashed or run out of memory.</source>
        <translation>Python wurde unerwartet beendet. Vielleicht ist es abgestürzt, oder der Speicher ging aus.</translation>
    </message>
    <message>
        <source>The program was stopped after computing for %1 without a pause. Does it have an endless loop?</source>
        <translation>Das Programm wurde angehalten, nachdem es %1 ohne Pause gerechnet hatte. Enthält es eine Endlosschleife?</translation>
    </message>
    <message>
        <source>You can go on without it: read the code and work out what it prints.</source>
        <translation>Es geht auch ohne: Lesen Sie den Code und überlegen Sie, was er ausgibt.</translation>
    </message>
    <message>
        <source>The code cannot run, because nothing can be written to %1. Is the disk full?</source>
        <translation>Der Code kann nicht laufen, weil sich in %1 nichts schreiben lässt. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>Save as .py</source>
        <translation>Als .py speichern</translation>
    </message>
    <message>
        <source>The example is back as it was. %1 brings back your code.</source>
        <translation>Das Beispiel ist wieder wie am Anfang. %1 holt Ihren Code zurück.</translation>
    </message>
    <message>
        <source>waits here</source>
        <translation>wartet hier</translation>
    </message>
    <message>
        <source>print needs brackets around what it prints: print(…).</source>
        <translation>print braucht Klammern um das, was es ausgibt: print(…).</translation>
    </message>
    <message>
        <source>+ cannot join a text and a number. Turn the number into text with str(…), or the text into a number with int(…).</source>
        <translation>+ kann Text und Zahl nicht verbinden. Machen Sie die Zahl mit str(…) zu Text oder den Text mit int(…) zur Zahl.</translation>
    </message>
    <message>
        <source>No Redis server answers there. To reach the one of this step, write: %1</source>
        <translation>Dort antwortet kein Redis-Server. Den Server dieses Schritts erreichen Sie mit: %1</translation>
    </message>
    <message>
        <source>The solution of step %1</source>
        <translation>Die Lösung von Schritt %1</translation>
    </message>
    <message>
        <source>Your code from step %1</source>
        <translation>Ihr Code aus Schritt %1</translation>
    </message>
    <message>
        <source>Drag a line, or choose it and press ↑ or ↓.</source>
        <translation>Ziehen Sie eine Zeile, oder wählen Sie sie und drücken Sie ↑ oder ↓.</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>The letters in order</source>
        <translation>Die Buchstaben der Reihe nach</translation>
    </message>
    <message>
        <source>Move the lines first. They are not in a right order yet.</source>
        <translation>Verschieben Sie zuerst die Zeilen. Die Reihenfolge stimmt noch nicht.</translation>
    </message>
    <message>
        <source>Line %1 comes too early</source>
        <translation>Zeile %1 kommt zu früh</translation>
    </message>
    <message>
        <source>A client has taken orders out of the list.</source>
        <translation>Ein Client hat Bestellungen aus der Liste genommen.</translation>
    </message>
    <message>
        <source>Look for a schedule that breaks your code</source>
        <translation>Nach einem Ablauf suchen, an dem Ihr Code scheitert</translation>
    </message>
    <message>
        <source>Let your code drive the taxis</source>
        <translation>Ihren Code die Taxis steuern lassen</translation>
    </message>
    <message>
        <source>The starting file is back. %1 brings back your code.</source>
        <translation>Die Startdatei ist wieder da. %1 holt Ihren Code zurück.</translation>
    </message>
    <message>
        <source>What your code prints appears here.</source>
        <translation>Hier erscheint, was Ihr Code ausgibt.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Check is trying one schedule after another.</source>
        <translation>Die Prüfung probiert einen Ablauf nach dem anderen.</translation>
    </message>
    <message>
        <source>Your code is driving the taxis, on real threads.</source>
        <translation>Ihr Code steuert die Taxis mit echten Threads.</translation>
    </message>
    <message>
        <source>You are the scheduler. Under “Threads”, choose who takes the next step.</source>
        <translation>Sie sind der Scheduler. Wählen Sie unter „Threads“, wer den nächsten Schritt macht.</translation>
    </message>
    <message>
        <source>This schedule breaks your program. Watch it, step by step.</source>
        <translation>An diesem Ablauf scheitert Ihr Programm. Verfolgen Sie ihn Schritt für Schritt.</translation>
    </message>
    <message>
        <source>This schedule ends without a fault.</source>
        <translation>Dieser Ablauf endet ohne Fehler.</translation>
    </message>
    <message>
        <source>Crash the worker</source>
        <translation>Worker abstürzen lassen</translation>
    </message>
    <message>
        <source>Drop the connection</source>
        <translation>Verbindung abbrechen</translation>
    </message>
    <message>
        <source>When Check finds a schedule that fails, its steps appear here.</source>
        <translation>Findet die Prüfung einen fehlerhaften Ablauf, erscheinen hier seine Schritte.</translation>
    </message>
    <message>
        <source>Press a thread to run it next.</source>
        <translation>Klicken Sie auf den Thread, der als Nächster laufen soll.</translation>
    </message>
    <message>
        <source>Click a step to go back and schedule differently.</source>
        <translation>Klicken Sie auf einen Schritt, um ab dort einen anderen Ablauf zu wählen.</translation>
    </message>
    <message>
        <source>Be the scheduler</source>
        <translation>Selbst Scheduler sein</translation>
    </message>
    <message>
        <source>Replay the fault</source>
        <translation>Fehler erneut abspielen</translation>
    </message>
    <message>
        <source>In code, indent. After Escape, leave the editor</source>
        <translation>Im Code: einrücken. Nach Escape: den Editor verlassen</translation>
    </message>
    <message>
        <source>Python cannot read this line. Look for a slip in it, or at the end of the line before. Python says: %1</source>
        <translation>Python kann diese Zeile nicht lesen. Suchen Sie darin oder am Ende der Zeile davor nach einem Tippfehler. Python meldet: %1</translation>
    </message>
    <message>
        <source>Python reports an error: %1</source>
        <translation>Python meldet einen Fehler: %1</translation>
    </message>
    <message>
        <source>New orders a minute: %1. The workers can finish up to %2.</source>
        <translation>Neue Bestellungen pro Minute: %1. Die Worker schaffen bis zu %2.</translation>
    </message>
    <message>
        <source>Fill in the table, and the stage will play it.</source>
        <translation>Füllen Sie die Tabelle aus, dann spielt die Bühne sie ab.</translation>
    </message>
    <message>
        <source>Press Play, or step through the rows.</source>
        <translation>Spielen Sie die Tabelle ab, oder gehen Sie Zeile für Zeile vor.</translation>
    </message>
    <message>
        <source>The list is empty. Each taxi is the client that pops in the row with its number.</source>
        <translation>Die Liste ist leer. Jedes Taxi ist der Client, der in der Zeile mit seiner Nummer entnimmt.</translation>
    </message>
    <message>
        <source>RPUSH adds order %1 at the right end of the list.</source>
        <translation>RPUSH hängt die Bestellung %1 rechts an die Liste an.</translation>
    </message>
    <message>
        <source>RPUSH wakes client %1, which has waited longest. It gets order %2, and the list stays empty.</source>
        <translation>RPUSH weckt Client %1, der am längsten wartet. Er bekommt die Bestellung %2, und die Liste bleibt leer.</translation>
    </message>
    <message>
        <source>Client %1 sends LPOP and takes order %2 from the left end.</source>
        <translation>Client %1 sendet LPOP und entnimmt links die Bestellung %2.</translation>
    </message>
    <message>
        <source>Client %1 sends BLPOP. Order %2 is there, so it need not wait.</source>
        <translation>Client %1 sendet BLPOP. Die Bestellung %2 ist da, also muss er nicht warten.</translation>
    </message>
    <message>
        <source>Client %1 sends LPOP. The list is empty, so it gets nothing, and does not wait.</source>
        <translation>Client %1 sendet LPOP. Die Liste ist leer, also bekommt er nichts und wartet auch nicht.</translation>
    </message>
    <message>
        <source>Client %1 sends BLPOP. The list is empty, so it blocks.</source>
        <translation>Client %1 sendet BLPOP. Die Liste ist leer, also blockiert er.</translation>
    </message>
    <message>
        <source>LLEN answers %1, and changes nothing.</source>
        <translation>LLEN antwortet mit %1 und ändert nichts.</translation>
    </message>
    <message>
        <source>Every permit is free. Each taxi is a thread.</source>
        <translation>Alle Marken sind frei. Jedes Taxi ist ein Thread.</translation>
    </message>
    <message>
        <source>Thread %1 acquires a permit and sets to work.</source>
        <translation>Thread %1 nimmt eine Marke und macht sich an die Arbeit.</translation>
    </message>
    <message>
        <source>Thread %1 finds no free permit, so it waits.</source>
        <translation>Thread %1 findet keine freie Marke, also wartet er.</translation>
    </message>
    <message>
        <source>Thread %1 releases its permit. Nobody is waiting, so the permit is free again.</source>
        <translation>Thread %1 gibt seine Marke zurück. Niemand wartet, also ist sie wieder frei.</translation>
    </message>
    <message>
        <source>Thread %1 releases its permit. Thread %2 was waiting, and gets it at once.</source>
        <translation>Thread %1 gibt seine Marke zurück. Thread %2 hat gewartet und bekommt sie sofort.</translation>
    </message>
    <message>
        <source>No permit is taken, so this release changes nothing.</source>
        <translation>Keine Marke ist vergeben, also ändert dieses release nichts.</translation>
    </message>
    <message>
        <source>All taxis wait at the rank.</source>
        <translation>Alle Taxis warten am Taxistand.</translation>
    </message>
    <message>
        <source>Taxi %1 promotes taxi %2 to leader, and drives off to process.</source>
        <translation>Taxi %1 befördert Taxi %2 zum Leader und fährt zur Bearbeitung los.</translation>
    </message>
    <message>
        <source>Taxi %1 drives off to process. It has no follower to promote, so nobody leads.</source>
        <translation>Taxi %1 fährt zur Bearbeitung los. Es kann keinen Follower befördern, also gibt es keinen Leader.</translation>
    </message>
    <message>
        <source>Taxi %1 is back and finds no leader, so it leads.</source>
        <translation>Taxi %1 ist zurück und findet keinen Leader vor, also wird es Leader.</translation>
    </message>
    <message>
        <source>Taxi %1 is back. Taxi %2 leads already, so it follows.</source>
        <translation>Taxi %1 ist zurück. Taxi %2 ist schon Leader, also wird es Follower.</translation>
    </message>
    <message>
        <source>Here the stage plays the table, row by row.</source>
        <translation>Hier spielt die Bühne die Tabelle ab, Zeile für Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s) to try afresh</source>
        <translation>
            <numerusform>%Ln Aufgabe noch einmal lösen</numerusform>
            <numerusform>%Ln Aufgaben noch einmal lösen</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>Lektion geschafft</translation>
    </message>
    <message>
        <source>End of the lesson</source>
        <translation>Ende der Lektion</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>Das Wichtigste</translation>
    </message>
    <message>
        <source>End of the review</source>
        <translation>Ende der Wiederholung</translation>
    </message>
    <message>
        <source>Exercises mastered: %1 of %2</source>
        <translation>Gemeisterte Aufgaben: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s) still open</source>
        <translation>
            <numerusform>%Ln Aufgabe ist noch offen</numerusform>
            <numerusform>%Ln Aufgaben sind noch offen</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to: %1</source>
        <translation>Weiter bei: %1</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>So geht es weiter</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>Aufgabe %1 von %2</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Every order needs an invoice. Threads write them, and wait their turn like taxis at a rank.</source>
        <translation>Jede Bestellung braucht eine Rechnung. Threads schreiben sie und stehen dafür an wie Taxis am Stand.</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>Mehr Ansichten</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Enter key</source>
        <translation>Eingabetaste</translation>
    </message>
    <message>
        <source>Tab key</source>
        <translation>Tab-Taste</translation>
    </message>
    <message>
        <source>Esc key</source>
        <translation>Esc-Taste</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Gate %1</source>
        <translation>Gate %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln wartet</numerusform>
            <numerusform>%Ln warten</numerusform>
        </translation>
    </message>
    <message>
        <source>A fare takes %1</source>
        <translation>Eine Fahrt dauert %1</translation>
    </message>
    <message>
        <source>Hand-overs: %1</source>
        <translation>Übergaben: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fare(s)</source>
        <translation>
            <numerusform>%Ln Fahrt</numerusform>
            <numerusform>%Ln Fahrten</numerusform>
        </translation>
    </message>
    <message>
        <source>New passengers a minute: %1. The taxis can drive up to %2.</source>
        <translation>Neue Fahrgäste pro Minute: %1. Die Taxis schaffen bis zu %2.</translation>
    </message>
    <message>
        <source>The run is over. Fares: %1. Longest wait: %2.</source>
        <translation>Der Lauf ist zu Ende. Fahrten: %1. Längste Wartezeit: %2.</translation>
    </message>
    <message>
        <source>Taxi %1 hands the lead to taxi %2 and takes passenger %3.</source>
        <translation>Taxi %1 übergibt die Führung an Taxi %2 und nimmt Fahrgast %3 mit.</translation>
    </message>
    <message>
        <source>Taxi %1 takes passenger %2. No follower is free, so nobody leads.</source>
        <translation>Taxi %1 nimmt Fahrgast %2 mit. Kein Follower ist frei, also gibt es keinen Leader.</translation>
    </message>
    <message>
        <source>Taxi %1 is the first back from its fare, so it leads.</source>
        <translation>Taxi %1 ist zuerst von seiner Fahrt zurück und wird Leader.</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>links: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>rechts: %1</translation>
    </message>
    <message>
        <source>Hand-over queue</source>
        <translation>Übergabeschlange</translation>
    </message>
    <message>
        <source>Event handlers</source>
        <translation>Event-Handler</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Flugzeuge</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Fahrgäste</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Passenger %1 comes through gate %2.</source>
        <translation>Fahrgast %1 kommt durch Gate %2.</translation>
    </message>
    <message>
        <source>Taxi %1 takes passenger %2.</source>
        <translation>Taxi %1 nimmt Fahrgast %2 mit.</translation>
    </message>
    <message>
        <source>Taxi %1 is back from driving passenger %2.</source>
        <translation>Taxi %1 hat Fahrgast %2 gefahren und ist zurück.</translation>
    </message>
    <message>
        <source>No more passengers come.</source>
        <translation>Es kommen keine Fahrgäste mehr.</translation>
    </message>
    <message>
        <source>Passengers now come at %1 a minute.</source>
        <translation>Fahrgäste pro Minute: jetzt %1.</translation>
    </message>
    <message>
        <source>the taxi rank</source>
        <translation>der Taxistand</translation>
    </message>
    <message>
        <source>all the gates</source>
        <translation>alle Gates</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Handle</translation>
    </message>
    <message>
        <source>one gate</source>
        <translation>ein Gate</translation>
    </message>
    <message>
        <source>Event handler</source>
        <translation>Event-Handler</translation>
    </message>
    <message>
        <source>a gate&apos;s routine</source>
        <translation>die Routine eines Gates</translation>
    </message>
    <message>
        <source>waits on</source>
        <translation>wartet auf</translation>
    </message>
    <message>
        <source>watches</source>
        <translation>überwacht</translation>
    </message>
    <message>
        <source>has its</source>
        <translation>hat seinen</translation>
    </message>
    <message>
        <source>%1 has returned without storing its order, and has neither waited nor raised an exception.</source>
        <translation>%1 ist zurückgekehrt, ohne die Bestellung zu speichern, und hat weder gewartet noch eine Ausnahme ausgelöst.</translation>
    </message>
    <message>
        <source>A taxi was handed %1, which is not an order.</source>
        <translation>Ein Taxi hat %1 bekommen, und das ist keine Bestellung.</translation>
    </message>
    <message>
        <source>%1 has an event, but waits in line %2 while another thread processes. Hold no lock during process().</source>
        <translation>%1 hat ein Ereignis, wartet aber in Zeile %2, solange ein anderer Thread arbeitet. Halten Sie während process() keine Sperre.</translation>
    </message>
    <message>
        <source>It was finished, but stayed in a list on the server, so recover() brought it back. Remove it, as in %1.</source>
        <translation>Sie war fertig, blieb aber in einer Liste auf dem Server, deshalb hat recover() sie zurückgeholt. Entfernen Sie sie, etwa mit %1.</translation>
    </message>
    <message>
        <source>It went to sleep although it could have gone on. Wait only in a “while” that tests whether you must.</source>
        <translation>Der Thread ist eingeschlafen, obwohl er hätte weitermachen können. Warten Sie nur in einem „while“, das prüft, ob es nötig ist.</translation>
    </message>
    <message>
        <source>Line %1 makes a new lock in every call, which keeps nobody out. Make one in __init__, for all threads.</source>
        <translation>Zeile %1 erzeugt bei jedem Aufruf eine neue Sperre, die niemanden aussperrt. Erzeugen Sie eine einzige in __init__, für alle Threads.</translation>
    </message>
    <message>
        <source>The connection dropped, and the exception skipped the release.</source>
        <translation>Die Verbindung brach ab, und die Ausnahme hat die Freigabe übersprungen.</translation>
    </message>
    <message>
        <source>Line %1 still has its “...”, which does nothing.</source>
        <translation>In Zeile %1 steht noch „...“, und das tut nichts.</translation>
    </message>
    <message>
        <source>No fault in any of the cases that Check tries.</source>
        <translation>Kein Fehler in den Fällen, die die Prüfung ausprobiert.</translation>
    </message>
    <message>
        <source>This is a string already, so leave out decode().</source>
        <translation>Das ist bereits ein String. Lassen Sie decode() weg.</translation>
    </message>
    <message>
        <source>In Python, the commands of Redis are written in lower case.</source>
        <translation>In Python werden die Redis-Befehle kleingeschrieben.</translation>
    </message>
    <message>
        <source>Test this cure</source>
        <translation>Abhilfe testen</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Ziel erreicht</translation>
    </message>
    <message>
        <source>Which change cures the program?</source>
        <translation>Welche Änderung schafft Abhilfe?</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Moves left: %1</source>
        <translation>Übrige Züge: %1</translation>
    </message>
    <message>
        <source>The move that you undo stays spent.</source>
        <translation>Ein zurückgenommener Zug bleibt verbraucht.</translation>
    </message>
    <message>
        <source>Your moves again, as far as the cure allows them.</source>
        <translation>Noch einmal Ihre Züge, soweit die Abhilfe sie zulässt.</translation>
    </message>
    <message>
        <source>With your cure in place, the search has found these moves.</source>
        <translation>Mit Ihrer Abhilfe hat die Suche diese Züge gefunden.</translation>
    </message>
    <message>
        <source>From here, no order of moves leads to the goal.</source>
        <translation>Von hier führt keine Zugfolge zum Ziel.</translation>
    </message>
    <message>
        <source>Moves still needed from here: %1. That is more than you have left.</source>
        <translation>Von hier noch nötige Züge: %1. So viele haben Sie nicht mehr.</translation>
    </message>
    <message>
        <source>This try can no longer be won</source>
        <translation>Dieser Versuch ist nicht mehr zu gewinnen</translation>
    </message>
    <message>
        <source>Undo, or restart.</source>
        <translation>Nehmen Sie den Zug zurück oder beginnen Sie von vorn.</translation>
    </message>
    <message>
        <source>Plan your moves, then restart.</source>
        <translation>Planen Sie Ihre Züge und beginnen Sie von vorn.</translation>
    </message>
    <message>
        <source>The search has found a counterexample. Watch it on the stage.</source>
        <translation>Die Suche hat ein Gegenbeispiel gefunden. Sehen Sie es auf der Bühne.</translation>
    </message>
    <message>
        <source>Two taxis lead at once.</source>
        <translation>Zwei Taxis sind zugleich Leader.</translation>
    </message>
    <message>
        <source>Two taxis have the same order.</source>
        <translation>Zwei Taxis haben dieselbe Bestellung.</translation>
    </message>
    <message>
        <source>An order waits and a taxi sleeps, but nobody watches.</source>
        <translation>Eine Bestellung wartet, ein Taxi schläft, und niemand passt auf.</translation>
    </message>
    <message>
        <source>A taxi sleeps, and there is no leader to wake it.</source>
        <translation>Ein Taxi schläft, und kein Leader kann es wecken.</translation>
    </message>
    <message>
        <source>The order is nowhere now.</source>
        <translation>Die Bestellung ist nun nirgends mehr.</translation>
    </message>
    <message>
        <source>The guest has two bills.</source>
        <translation>Der Gast hat zwei Rechnungen.</translation>
    </message>
    <message>
        <source>The queue is empty, so that raises an error.</source>
        <translation>Die Warteschlange ist leer, also gibt es einen Fehler.</translation>
    </message>
    <message>
        <source>There is work to do, and no thread can ever move again.</source>
        <translation>Es gibt Arbeit, aber kein Thread kommt je wieder weiter.</translation>
    </message>
    <message>
        <source>An order arrives.</source>
        <translation>Eine Bestellung kommt an.</translation>
    </message>
    <message>
        <source>%1 gets an error in “%2”.</source>
        <translation>%1 erhält einen Fehler in „%2“.</translation>
    </message>
    <message>
        <source>%1 runs “%2”.</source>
        <translation>%1 führt „%2“ aus.</translation>
    </message>
    <message>
        <source>has sent all its orders</source>
        <translation>hat alle Bestellungen gesendet</translation>
    </message>
    <message>
        <source>An error in taxi %1</source>
        <translation>Ein Fehler in Taxi %1</translation>
    </message>
    <message>
        <source>nobody holds it</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>has to wait</source>
        <translation>muss warten</translation>
    </message>
    <message>
        <source>Each taxi, in a loop</source>
        <translation>Jedes Taxi, immer wieder</translation>
    </message>
    <message>
        <source>The producer, in a loop</source>
        <translation>Der Producer, immer wieder</translation>
    </message>
    <message>
        <source>This order comes to %1. Find its number in the app&apos;s own records, and enter it.</source>
        <translation>Diese Bestellung kostet %1. Suchen Sie ihre Nummer in den Aufzeichnungen der App und geben Sie sie ein.</translation>
    </message>
    <message>
        <source>%1 is not this order&apos;s number, so the wrong guest would pay. Compare the amounts.</source>
        <translation>%1 ist nicht die Nummer dieser Bestellung, also würde der falsche Gast zahlen. Vergleichen Sie die Beträge.</translation>
    </message>
    <message>
        <source>No more trips begin</source>
        <translation>Keine neuen Fahrten mehr</translation>
    </message>
    <message>
        <source>time is up</source>
        <translation>Zeit um</translation>
    </message>
    <message>
        <source>Taxis</source>
        <translation>Taxis</translation>
    </message>
    <message>
        <source>Fares</source>
        <translation>Fahrten</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>%1 in the backlog</source>
        <translation>%1 im Rückstau</translation>
    </message>
    <message>
        <source>%1 a minute</source>
        <translation>%1 pro Minute</translation>
    </message>
    <message>
        <source>The solution of the task %1 does not pass: %2</source>
        <translation>Die Lösung der Aufgabe %1 besteht die Prüfung nicht: %2</translation>
    </message>
    <message>
        <source>The start of the task %1 passes already. Leave something out for the student to write.</source>
        <translation>Die Vorlage der Aufgabe %1 besteht die Prüfung schon. Lassen Sie etwas weg, das die Lernenden schreiben sollen.</translation>
    </message>
    <message>
        <source>Also run the code tasks: each solution must pass, and each start fail</source>
        <translation>Auch die Programmieraufgaben ausführen: Jede Lösung muss bestehen, jede Vorlage scheitern</translation>
    </message>
    <message>
        <source>Make one file of a lesson, for students</source>
        <translation>Eine Lektion für die Lernenden in eine Datei packen</translation>
    </message>
    <message>
        <source>The lesson&apos;s folder</source>
        <translation>Der Ordner der Lektion</translation>
    </message>
    <message>
        <source>Its name must end in .qlesson.</source>
        <translation>Der Name muss auf .qlesson enden.</translation>
    </message>
    <message>
        <source>Add this heading at the end, with the step&apos;s text under it.</source>
        <translation>Fügen Sie diese Überschrift am Ende ein, darunter den Text des Schritts.</translation>
    </message>
    <message>
        <source>Add it as the first line.</source>
        <translation>Fügen Sie ihn als erste Zeile ein.</translation>
    </message>
    <message>
        <source>Write it at this heading.</source>
        <translation>Schreiben Sie ihn bei dieser Überschrift.</translation>
    </message>
    <message>
        <source>Add a line that starts with it, after the text under this heading.</source>
        <translation>Fügen Sie nach dem Text unter dieser Überschrift eine Zeile ein, die damit beginnt.</translation>
    </message>
    <message>
        <source>Use small, whole numbers and no faults in [%1].</source>
        <translation>Verwenden Sie in [%1] kleine, ganze Zahlen und keine Störungen.</translation>
    </message>
    <message>
        <source>take out %1</source>
        <translation>entfernen Sie %1</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>setzen Sie %1</translation>
    </message>
    <message>
        <source>It works with this change in [%1]: %2</source>
        <translation>Mit dieser Änderung in [%1] geht es: %2</translation>
    </message>
    <message>
        <source>Lower the first, or raise the second.</source>
        <translation>Senken Sie den ersten Wert oder erhöhen Sie den zweiten.</translation>
    </message>
    <message>
        <source>Correct the name, or take it out.</source>
        <translation>Berichtigen oder entfernen Sie den Namen.</translation>
    </message>
    <message>
        <source>A base must stand above the scenario that uses it. Move [scenario.%2] above [scenario.%1].</source>
        <translation>Eine Basis muss über dem Szenario stehen, das sie verwendet. Verschieben Sie [scenario.%2] über [scenario.%1].</translation>
    </message>
    <message>
        <source>Each step needs an id of its own. Give this one another than &quot;%1&quot;.</source>
        <translation>Jeder Schritt braucht eine eigene id. Geben Sie diesem eine andere als &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Nothing in lesson.toml uses the text %1. Correct its name, or take the text out.</source>
        <translation>Nichts in lesson.toml verwendet den Text %1. Berichtigen Sie seinen Namen oder entfernen Sie den Text.</translation>
    </message>
    <message>
        <source>In the run of step %1, %2 is not what expect says. See that the step&apos;s texts still hold, then change or take out expect.%2.</source>
        <translation>Im Lauf von Schritt %1 ist %2 nicht so, wie expect es verlangt. Prüfen Sie, ob die Texte des Schritts noch stimmen, und ändern oder entfernen Sie dann expect.%2.</translation>
    </message>
    <message>
        <source>The run of step %1 never comes to the event in pause_at. Choose another, or take out pause_at.</source>
        <translation>Der Lauf von Schritt %1 erreicht das Ereignis in pause_at nie. Wählen Sie ein anderes oder entfernen Sie pause_at.</translation>
    </message>
    <message>
        <source>The key of step %1 disagrees with its run.</source>
        <translation>Die Lösung von Schritt %1 weicht von seinem Lauf ab.</translation>
    </message>
    <message>
        <source>No new numbers of like difficulty were found for step %1.</source>
        <translation>Für Schritt %1 wurden keine neuen Zahlen gleicher Schwierigkeit gefunden.</translation>
    </message>
    <message>
        <source>Step %1 has no variant that differs from it. Give it more to vary, or take out vary.</source>
        <translation>Schritt %1 hat keine Variante, die sich von ihm unterscheidet. Geben Sie ihm mehr zum Variieren oder entfernen Sie vary.</translation>
    </message>
    <message>
        <source>The challenge of step %1 is solved from the start. Make its goal stricter, or its scenario harder.</source>
        <translation>Die Herausforderung in Schritt %1 ist von Anfang an gelöst. Verschärfen Sie goal oder machen Sie das Szenario schwerer.</translation>
    </message>
    <message>
        <source>No number of workers meets the goal of step %1. Loosen the goal, or take out fewest_workers.</source>
        <translation>Keine Anzahl von Workern erreicht das Ziel von Schritt %1. Lockern Sie goal oder entfernen Sie fewest_workers.</translation>
    </message>
    <message>
        <source>The lines of step %1 cannot be put in a wrong order. Add a line, or take out also.</source>
        <translation>Die Zeilen von Schritt %1 lassen sich nicht falsch anordnen. Fügen Sie eine Zeile hinzu oder entfernen Sie also.</translation>
    </message>
    <message>
        <source>The puzzle of step %1 cannot be won, or a wrong cure works. Raise moves, give it more workers and orders, or shorten wrong_cures.</source>
        <translation>Das Rätsel in Schritt %1 ist nicht zu gewinnen, oder eine falsche Abhilfe wirkt. Erhöhen Sie moves, geben Sie ihm mehr Worker und Bestellungen oder kürzen Sie wrong_cures.</translation>
    </message>
    <message>
        <source>Shorten @%1 to one line of at most %2 characters.</source>
        <translation>Kürzen Sie @%1 auf eine Zeile mit höchstens %2 Zeichen.</translation>
    </message>
    <message>
        <source>The lesson has more than the limit of %1 files.</source>
        <translation>Die Lektion hat mehr als die erlaubten %1 Dateien.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a lesson or of a file in it. Use up to %2 letters, digits or hyphens.</source>
        <translation>„%1“ kann nicht der Name einer Lektion oder einer ihrer Dateien sein. Verwenden Sie bis zu %2 Buchstaben, Ziffern oder Bindestriche.</translation>
    </message>
    <message>
        <source>This is not a lesson from QueueLab.</source>
        <translation>Das ist keine Lektion aus QueueLab.</translation>
    </message>
    <message>
        <source>This part is written in a way that the window cannot change safely. Edit it in a text editor.</source>
        <translation>Dieser Teil ist so geschrieben, dass das Fenster ihn nicht sicher ändern kann. Bearbeiten Sie ihn in einem Texteditor.</translation>
    </message>
    <message>
        <source>List, show, store or delete classes</source>
        <translation>Klassen auflisten, zeigen, speichern oder löschen</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Klasse löschen</translation>
    </message>
    <message>
        <source>Give either %1 or %2, not both.</source>
        <translation>Geben Sie entweder %1 oder %2 an, nicht beides.</translation>
    </message>
    <message>
        <source>There is a class %1 already. Add --force to replace its names.</source>
        <translation>Die Klasse %1 gibt es schon. Mit --force werden ihre Namen ersetzt.</translation>
    </message>
    <message>
        <source>The class %1 is saved.</source>
        <translation>Die Klasse %1 ist gespeichert.</translation>
    </message>
    <message>
        <source>A stored class</source>
        <translation>Eine gespeicherte Klasse</translation>
    </message>
    <message>
        <source>A class list: CSV, or one name a line</source>
        <translation>Eine Klassenliste: CSV oder ein Name je Zeile</translation>
    </message>
    <message>
        <source>Its columns that make up a name, such as 2,1</source>
        <translation>Die Spalten der Liste, die den Namen bilden, etwa 2,1</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 geht nur zusammen mit %2.</translation>
    </message>
    <message>
        <source>No class is stored yet.</source>
        <translation>Es ist noch keine Klasse gespeichert.</translation>
    </message>
    <message>
        <source>Columns with the name</source>
        <translation>Spalten mit dem Namen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Paste the list here, drop its file, or type one name on each line.</source>
        <translation>Fügen Sie die Liste hier ein, ziehen Sie ihre Datei hierher, oder schreiben Sie in jede Zeile einen Namen.</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Liste öffnen…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>Delete the class %1, with the record of its variants?</source>
        <translation>Die Klasse %1 samt den ausgegebenen Varianten löschen?</translation>
    </message>
    <message>
        <source>Only the names are kept, on this computer.</source>
        <translation>Nur die Namen werden gespeichert, auf diesem Computer.</translation>
    </message>
    <message>
        <source>Tick the columns that hold the name.</source>
        <translation>Kreuzen Sie die Spalten an, in denen der Name steht.</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the class a name, by which you can choose it again.</source>
        <translation>Geben Sie der Klasse einen Namen, unter dem Sie sie wieder wählen können.</translation>
    </message>
    <message>
        <source>There is a class %1 already. Replace its names?</source>
        <translation>Die Klasse %1 gibt es schon. Die Namen darin ersetzen?</translation>
    </message>
    <message>
        <source>The class cannot be opened.</source>
        <translation>Die Klasse lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Add a list…</source>
        <translation>Liste hinzufügen…</translation>
    </message>
    <message>
        <source>This is a workbook (.xlsx, .xls or .ods). Save it as “CSV UTF-8”, or copy its cells and paste them as the class list.</source>
        <translation>Das ist eine Arbeitsmappe (.xlsx, .xls oder .ods). Speichern Sie sie als „CSV UTF-8“, oder kopieren Sie die Zellen und fügen Sie sie als Klassenliste ein.</translation>
    </message>
    <message>
        <source>This is not Unicode text but an old code page, which garbles names. Save it as “CSV UTF-8”, or copy its cells and paste them as the class list.</source>
        <translation>Das ist kein Unicode-Text, sondern eine alte Codepage, die Namen entstellt. Speichern Sie die Liste als „CSV UTF-8“, oder kopieren Sie die Zellen und fügen Sie sie als Klassenliste ein.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes. Remove it, or add the second one.</source>
        <translation>Hier beginnt ein Anführungszeichen, das nie endet. Entfernen Sie es, oder ergänzen Sie das zweite.</translation>
    </message>
    <message>
        <source>Orders at once</source>
        <translation>Bestellungen auf einmal</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln order(s)</source>
        <translation>
            <numerusform>%Ln Bestellung senden</numerusform>
            <numerusform>%Ln Bestellungen senden</numerusform>
        </translation>
    </message>
    <message>
        <source>A scenario file, or a lesson&apos;s file or folder</source>
        <translation>Eine Szenariodatei oder die Datei oder der Ordner einer Lektion</translation>
    </message>
    <message>
        <source>This lesson is on the start page already, from the folder %1. Use the file instead? The folder stays as it is.</source>
        <translation>Diese Lektion steht schon auf der Startseite, aus dem Ordner %1. Stattdessen die Datei verwenden? Der Ordner bleibt unverändert.</translation>
    </message>
    <message>
        <source>You have a newer copy of this lesson. Use this older one instead?</source>
        <translation>Sie haben eine neuere Fassung dieser Lektion. Stattdessen diese ältere verwenden?</translation>
    </message>
    <message>
        <source>The lesson is saved, and stays on your start page.</source>
        <translation>Die Lektion ist gespeichert und bleibt auf Ihrer Startseite.</translation>
    </message>
    <message>
        <source>The lesson was not opened.</source>
        <translation>Die Lektion wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Use the file</source>
        <translation>Datei verwenden</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Lektion öffnen…</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>Your lesson</source>
        <translation>Ihre Lektion</translation>
    </message>
    <message>
        <source>The lesson itself stays in %1</source>
        <translation>Die Lektion selbst bleibt in %1</translation>
    </message>
    <message>
        <source>Some of these texts were written with Markdown, such as **bold**. There it goes on working.</source>
        <translation>Einige dieser Texte enthalten Markdown, etwa **fett**. Dort wirkt es weiterhin.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Kind of exercise</source>
        <translation>Art der Aufgabe</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Print jobs</source>
        <translation>Druckaufträge</translation>
    </message>
    <message>
        <source>Printers</source>
        <translation>Drucker</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>Names in your story, in the plural</source>
        <translation>Namen in Ihrer Geschichte, in der Mehrzahl</translation>
    </message>
    <message>
        <source>Once it is solved</source>
        <translation>Text nach dem Lösen</translation>
    </message>
    <message>
        <source>Workers in the first row</source>
        <translation>Worker in der ersten Zeile</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Figure to keep low</source>
        <translation>Kennzahl, die klein bleiben soll</translation>
    </message>
    <message>
        <source>Figure to find</source>
        <translation>Gesuchte Kennzahl</translation>
    </message>
    <message>
        <source>At most (a time in seconds)</source>
        <translation>Höchstens (Zeiten in Sekunden)</translation>
    </message>
    <message>
        <source>Label of the answer</source>
        <translation>Beschriftung der Antwort</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Answers, each with its feedback. Mark the right one.</source>
        <translation>Antworten mit Rückmeldung. Markieren Sie die richtige.</translation>
    </message>
    <message>
        <source>Lines, in the right order</source>
        <translation>Zeilen in der richtigen Reihenfolge</translation>
    </message>
    <message>
        <source>Answer %1 is the right one</source>
        <translation>Antwort %1 ist die richtige</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Feedback on answer %1</source>
        <translation>Rückmeldung zu Antwort %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Students answer before they see the run</source>
        <translation>Erst antworten, dann den Lauf sehen</translation>
    </message>
    <message>
        <source>Each variant has other numbers of like difficulty. Those on a tile follow it.</source>
        <translation>Jede Variante hat andere Zahlen gleicher Schwierigkeit. Die farbig hinterlegten Zahlen im Text folgen ihr.</translation>
    </message>
    <message>
        <source>Insert a number</source>
        <translation>Zahl einfügen</translation>
    </message>
    <message>
        <source>Make these changes</source>
        <translation>Änderungen übernehmen</translation>
    </message>
    <message>
        <source>Edit the exercise</source>
        <translation>Aufgabe bearbeiten</translation>
    </message>
    <message>
        <source>Make an exercise</source>
        <translation>Aufgabe erstellen</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>Ihre Eingaben verwerfen?</translation>
    </message>
    <message>
        <source>This is what you had typed and not saved.</source>
        <translation>Das hatten Sie eingegeben und noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>What you typed is kept until you come back to it.</source>
        <translation>Ihre Eingaben bleiben erhalten, bis Sie weitermachen.</translation>
    </message>
    <message>
        <source>A new lesson</source>
        <translation>Eine neue Lektion</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>Titel der Lektion</translation>
    </message>
    <message>
        <source>Add to the lesson</source>
        <translation>Zur Lektion hinzufügen</translation>
    </message>
    <message>
        <source>I can work out what a queue does with the work that comes in.</source>
        <translation>Ich kann ermitteln, was eine Warteschlange mit der ankommenden Arbeit macht.</translation>
    </message>
    <message>
        <source>The exercise does not work yet. The note above the preview says why.</source>
        <translation>Die Aufgabe funktioniert noch nicht. Der Hinweis über der Vorschau nennt den Grund.</translation>
    </message>
    <message>
        <source>Give the new lesson a title.</source>
        <translation>Geben Sie der neuen Lektion einen Titel.</translation>
    </message>
    <message>
        <source>Give the exercise a title.</source>
        <translation>Geben Sie der Aufgabe einen Titel.</translation>
    </message>
    <message>
        <source>Nothing new comes in.</source>
        <translation>Es kommt nichts Neues hinzu.</translation>
    </message>
    <message>
        <source>%1, minute by minute</source>
        <translation>%1, Minute für Minute</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Some of this changes along the way.</source>
        <translation>Manches davon ändert sich mit der Zeit.</translation>
    </message>
    <message>
        <source>%1: %2, each finishing %3 a minute</source>
        <translation>%1: %2, mit einer Leistung von je %3 pro Minute</translation>
    </message>
    <message>
        <source>%1: each finishes %2 a minute</source>
        <translation>%1 schaffen je %2 pro Minute.</translation>
    </message>
    <message>
        <source>%1 wait in a queue until they are done.</source>
        <translation>%1 warten in einer Warteschlange, bis sie an der Reihe sind.</translation>
    </message>
    <message>
        <source>Predict the backlog</source>
        <translation>Den Rückstau vorhersagen</translation>
    </message>
    <message>
        <source>Fill in what gets done in each minute, and the backlog at its end.</source>
        <translation>Tragen Sie ein, wie viel in jeder Minute erledigt wird und wie groß der Rückstau an ihrem Ende ist.</translation>
    </message>
    <message>
        <source>Backlog = backlog before + new − done. At most %1 get done in a minute.</source>
        <translation>Rückstau = alter Rückstau + neu − erledigt. Pro Minute werden höchstens %1 erledigt.</translation>
    </message>
    <message>
        <source>The backlog grows while more comes in than gets done, and shrinks when less does.</source>
        <translation>Der Rückstau wächst, solange mehr ankommt, als erledigt wird, und schrumpft, wenn weniger ankommt.</translation>
    </message>
    <message>
        <source>Minute %1: %2 + %3 − %4 = %5</source>
        <translation>Minute %1: %2 + %3 − %4 = %5</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (neu)</translation>
    </message>
    <message>
        <source>Did you forget the earlier backlog? %1 from the minute before are still there.</source>
        <translation>Haben Sie den alten Rückstau vergessen? %1 aus der Minute davor sind noch da.</translation>
    </message>
    <message>
        <source>You added the new ones. Now subtract those that were done in this minute.</source>
        <translation>Sie haben die neuen addiert. Ziehen Sie noch ab, was in dieser Minute erledigt wurde.</translation>
    </message>
    <message>
        <source>No more can be done than is there. The backlog never falls below 0.</source>
        <translation>Es lässt sich nicht mehr erledigen, als da ist. Der Rückstau fällt nie unter 0.</translation>
    </message>
    <message>
        <source>The queue does no work. %1 finish at most %2 a minute.</source>
        <translation>Die Warteschlange selbst erledigt nichts. %1 schaffen hier höchstens %2 pro Minute.</translation>
    </message>
    <message>
        <source>That is the total so far. This column asks about minute %1 alone.</source>
        <translation>Das ist die bisherige Summe. In diese Spalte gehört nur Minute %1.</translation>
    </message>
    <message>
        <source>Capacity a minute</source>
        <translation>Kapazität pro Minute</translation>
    </message>
    <message>
        <source>That is the spare capacity. This column asks for the whole of it.</source>
        <translation>Das ist die freie Kapazität. In diese Spalte gehört die ganze.</translation>
    </message>
    <message>
        <source>How busy are they?</source>
        <translation>Wie hoch ist die Auslastung?</translation>
    </message>
    <message>
        <source>Work out the capacity and the utilisation for each row.</source>
        <translation>Berechnen Sie für jede Zeile die Kapazität und die Auslastung.</translation>
    </message>
    <message>
        <source>Utilisation = what comes in a minute ÷ the capacity.</source>
        <translation>Auslastung = Ankünfte pro Minute : Kapazität.</translation>
    </message>
    <message>
        <source>Above 100% the backlog grows without end.</source>
        <translation>Über 100 % wächst der Rückstau ohne Ende.</translation>
    </message>
    <message>
        <source>%1 ÷ %2 = %3</source>
        <translation>%1 : %2 = %3</translation>
    </message>
    <message>
        <source>The fraction is upside down. More capacity must give a lower utilisation.</source>
        <translation>Sie haben Zähler und Nenner vertauscht. Mehr Kapazität muss eine geringere Auslastung ergeben.</translation>
    </message>
    <message>
        <source>How long until it is empty?</source>
        <translation>Wann ist alles abgearbeitet?</translation>
    </message>
    <message>
        <source>How long does it take to clear the backlog? Round up to whole minutes.</source>
        <translation>Wie lange dauert es, den Rückstau abzubauen? Runden Sie auf ganze Minuten auf.</translation>
    </message>
    <message>
        <source>Divide the backlog by how much it shrinks in a minute, then round up.</source>
        <translation>Teilen Sie den Rückstau durch seine Abnahme pro Minute und runden Sie auf.</translation>
    </message>
    <message>
        <source>Only spare capacity clears a backlog.</source>
        <translation>Nur freie Kapazität baut einen Rückstau ab.</translation>
    </message>
    <message>
        <source>Minutes until empty</source>
        <translation>Dauer in Minuten</translation>
    </message>
    <message>
        <source>You rounded down. %1 are still waiting after that many minutes.</source>
        <translation>Sie haben abgerundet. Nach so vielen Minuten sind noch %1 übrig.</translation>
    </message>
    <message>
        <source>%1 keep coming. The backlog shrinks only by what is done beyond them.</source>
        <translation>%1 kommen weiter hinzu. Der Rückstau schrumpft nur um das, was darüber hinaus erledigt wird.</translation>
    </message>
    <message>
        <source>%1 in seconds</source>
        <translation>%1 in Sekunden</translation>
    </message>
    <message>
        <source>Find this figure of the run: %1</source>
        <translation>Gesucht ist: %1</translation>
    </message>
    <message>
        <source>That is not the run&apos;s figure. Go through it minute by minute.</source>
        <translation>Das ist nicht der gesuchte Wert. Gehen Sie Minute für Minute vor.</translation>
    </message>
    <message>
        <source>What does the backlog do?</source>
        <translation>Was macht der Rückstau?</translation>
    </message>
    <message>
        <source>Which of these describes the backlog?</source>
        <translation>Welche Aussage beschreibt den Rückstau?</translation>
    </message>
    <message>
        <source>It stays small all the time.</source>
        <translation>Er bleibt die ganze Zeit klein.</translation>
    </message>
    <message>
        <source>It is large for a while, and small or gone at the end.</source>
        <translation>Er ist eine Zeit lang groß und am Ende klein oder weg.</translation>
    </message>
    <message>
        <source>It is still large at the end.</source>
        <translation>Er ist am Ende noch groß.</translation>
    </message>
    <message>
        <source>That is how it is.</source>
        <translation>Genau so ist es.</translation>
    </message>
    <message>
        <source>Compare what comes in with what gets done.</source>
        <translation>Vergleichen Sie, was ankommt, mit dem, was erledigt wird.</translation>
    </message>
    <message>
        <source>The way through the queue</source>
        <translation>Der Weg durch die Warteschlange</translation>
    </message>
    <message>
        <source>Put the steps in the order in which they happen.</source>
        <translation>Bringen Sie die Schritte in die Reihenfolge, in der sie geschehen.</translation>
    </message>
    <message>
        <source>That is the right order.</source>
        <translation>Das ist die richtige Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 come in.</source>
        <translation>%1 treffen ein.</translation>
    </message>
    <message>
        <source>%1 wait in the queue.</source>
        <translation>%1 warten in der Warteschlange.</translation>
    </message>
    <message>
        <source>%1 take them out, the oldest first.</source>
        <translation>%1 entnehmen sie, die ältesten zuerst.</translation>
    </message>
    <message>
        <source>%1 are ready.</source>
        <translation>%1 sind fertig.</translation>
    </message>
    <message>
        <source>Something else has to happen before this.</source>
        <translation>Davor muss noch etwas anderes geschehen.</translation>
    </message>
    <message>
        <source>How many are enough?</source>
        <translation>Wie viele reichen?</translation>
    </message>
    <message>
        <source>%1 cost money. Find the smallest number that meets this goal:</source>
        <translation>%1 kosten Geld. Finden Sie die kleinste Anzahl, die dieses Ziel erreicht:</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>Try one more each time, and compare the runs.</source>
        <translation>Erhöhen Sie die Anzahl jeweils um eins und vergleichen Sie die Läufe.</translation>
    </message>
    <message>
        <source>The goal is met, and with one fewer it would not be.</source>
        <translation>Das Ziel ist erreicht, und mit weniger ginge es nicht.</translation>
    </message>
    <message>
        <source>The goal is met, but fewer would do.</source>
        <translation>Das Ziel ist erreicht, aber es ginge auch mit weniger.</translation>
    </message>
    <message>
        <source>That is what one alone can do. %1 work side by side, so their rates add up.</source>
        <translation>Das ist die Einzelleistung. %1 arbeiten nebeneinander, also addieren sich ihre Raten.</translation>
    </message>
    <message>
        <source>Work through this row once more.</source>
        <translation>Rechnen Sie diese Zeile noch einmal durch.</translation>
    </message>
    <message>
        <source>Backlog at the end</source>
        <translation>Rückstau am Ende</translation>
    </message>
    <message>
        <source>Done a minute by each</source>
        <translation>Einzelleistung pro Minute</translation>
    </message>
    <message>
        <source>%1 in minute %2</source>
        <translation>%1 in Minute %2</translation>
    </message>
    <message>
        <source>As students see it</source>
        <translation>So sehen es die Lernenden</translation>
    </message>
    <message>
        <source>The preview appears once the exercise works.</source>
        <translation>Die Vorschau erscheint, sobald die Aufgabe funktioniert.</translation>
    </message>
    <message>
        <source>Each change is saved at once, in %1</source>
        <translation>Jede Änderung wird sofort gespeichert, in %1</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Lernziel</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>New exercise…</source>
        <translation>Neue Aufgabe…</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Save a file for students…</source>
        <translation>Datei für Lernende speichern…</translation>
    </message>
    <message>
        <source>A lesson needs a title and a goal.</source>
        <translation>Eine Lektion braucht einen Titel und ein Lernziel.</translation>
    </message>
    <message>
        <source>The exercise is saved.</source>
        <translation>Die Aufgabe ist gespeichert.</translation>
    </message>
    <message>
        <source>Remove “%1” with all its texts?</source>
        <translation>„%1“ mit allen Texten entfernen?</translation>
    </message>
    <message>
        <source>No changes or outages during the run</source>
        <translation>Keine Eingriffe oder Ausfälle während des Laufs</translation>
    </message>
    <message>
        <source>This lesson is full. Choose another.</source>
        <translation>Diese Lektion ist voll. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>These numbers cannot be varied so that each student has others of like difficulty.</source>
        <translation>Aus diesen Zahlen lassen sich keine Varianten gleicher Schwierigkeit bilden.</translation>
    </message>
    <message>
        <source>This run is too large for a lesson. Shorten it, or lower its rates.</source>
        <translation>Dieser Lauf ist zu groß für eine Lektion. Kürzen Sie ihn oder senken Sie seine Raten.</translation>
    </message>
    <message>
        <source>This run changes the number of workers by itself, which would overrule the student.</source>
        <translation>Dieser Lauf ändert die Zahl der Worker von selbst und würde so die Wahl der Lernenden aufheben.</translation>
    </message>
    <message>
        <source>The run meets this goal already. Lower the limit, choose another figure, or start with fewer workers.</source>
        <translation>Der Lauf erreicht dieses Ziel bereits. Senken Sie die Grenze, wählen Sie eine andere Kennzahl oder beginnen Sie mit weniger Workern.</translation>
    </message>
    <message>
        <source>No number of workers meets this goal. Raise the limit, or choose another figure.</source>
        <translation>Keine Anzahl von Workern erreicht dieses Ziel. Erhöhen Sie die Grenze oder wählen Sie eine andere Kennzahl.</translation>
    </message>
    <message>
        <source>One of the texts is still empty.</source>
        <translation>Einer der Texte ist noch leer.</translation>
    </message>
    <message>
        <source>The backlog is not empty at the end of this run, or of a variant. Lengthen the run, or choose another figure.</source>
        <translation>Am Ende dieses Laufs oder einer Variante ist noch Rückstau da. Verlängern Sie den Lauf oder wählen Sie eine andere Kennzahl.</translation>
    </message>
    <message>
        <source>Table: the backlog, minute by minute</source>
        <translation>Tabelle: der Rückstau, Minute für Minute</translation>
    </message>
    <message>
        <source>This table needs a rate for each minute, and a run that goes exactly as on paper.</source>
        <translation>Diese Tabelle braucht eine Rate für jede Minute und einen Lauf, der genau wie auf dem Papier verläuft.</translation>
    </message>
    <message>
        <source>Table: how long a backlog takes to clear</source>
        <translation>Tabelle: die Zeit, bis der Rückstau abgebaut ist</translation>
    </message>
    <message>
        <source>This table needs a backlog at the start, which every row clears before the run ends, exactly as on paper.</source>
        <translation>Diese Tabelle braucht einen Rückstau zu Beginn, den jede Zeile vor dem Ende des Laufs abbaut, genau wie auf dem Papier.</translation>
    </message>
    <message>
        <source>Table: capacity and utilisation</source>
        <translation>Tabelle: Kapazität und Auslastung</translation>
    </message>
    <message>
        <source>This table needs one steady rate of orders.</source>
        <translation>Diese Tabelle braucht eine gleichbleibende Rate von Bestellungen.</translation>
    </message>
    <message>
        <source>A number from the run</source>
        <translation>Eine Zahl aus dem Lauf</translation>
    </message>
    <message>
        <source>A choice of answers</source>
        <translation>Auswahl aus Antworten</translation>
    </message>
    <message>
        <source>Lines to put in order</source>
        <translation>Zeilen ordnen</translation>
    </message>
    <message>
        <source>Challenge: the fewest workers</source>
        <translation>Herausforderung: möglichst wenige Worker</translation>
    </message>
    <message>
        <source>Another kind of step</source>
        <translation>Eine andere Art von Schritt</translation>
    </message>
    <message>
        <source>It works with these changes:</source>
        <translation>Mit diesen Änderungen geht es:</translation>
    </message>
    <message>
        <source>The class orders lunch</source>
        <translation>Die Klasse bestellt Mittagessen</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>Andere Antworten</translation>
    </message>
    <message>
        <source>The most common answer in each cell, and how many gave it.</source>
        <translation>Die häufigste Antwort in jeder Zelle, und wie viele sie gegeben haben.</translation>
    </message>
    <message>
        <source>Only this computer can open this address. Without a network, count hands instead.</source>
        <translation>Diese Adresse kann nur dieser Computer öffnen. Ohne Netzwerk zählen Sie stattdessen Handzeichen.</translation>
    </message>
    <message>
        <source>Nobody has got through yet. Usually the phones are on mobile data or another Wi-Fi, this computer&apos;s firewall blocks QueueLab, or the Wi-Fi keeps devices apart. A phone&apos;s hotspot helps, or count hands.</source>
        <translation>Noch ist niemand durchgekommen. Meist nutzen die Handys mobile Daten oder ein anderes WLAN, die Firewall dieses Computers sperrt QueueLab, oder das WLAN trennt die Geräte voneinander. Ein Handy-Hotspot hilft, oder Sie zählen Handzeichen.</translation>
    </message>
    <message>
        <source>Answers: %1 of %2</source>
        <translation>Antworten: %1 von %2</translation>
    </message>
    <message>
        <source>Joined: %1</source>
        <translation>Dabei: %1</translation>
    </message>
    <message>
        <source>Scan the picture, or open</source>
        <translation>Scannen Sie das Bild, oder öffnen Sie</translation>
    </message>
    <message>
        <source>and type the code</source>
        <translation>und geben Sie den Code ein</translation>
    </message>
    <message>
        <source>Grey: before the discussion.</source>
        <translation>Grau: vor der Diskussion.</translation>
    </message>
    <message>
        <source>Nobody has answered.</source>
        <translation>Niemand hat geantwortet.</translation>
    </message>
    <message>
        <source>Right: %1, before: %2</source>
        <translation>Richtig: %1, vorher: %2</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Richtig: %1 von %2</translation>
    </message>
    <message>
        <source>the class&apos;s predictions</source>
        <translation>Vorhersagen der Klasse</translation>
    </message>
    <message>
        <source>Count hands</source>
        <translation>Handzeichen zählen</translation>
    </message>
    <message>
        <source>Show the spread</source>
        <translation>Verteilung zeigen</translation>
    </message>
    <message>
        <source>No connection to the class. This page keeps trying.</source>
        <translation>Keine Verbindung zur Klasse. Diese Seite versucht es weiter.</translation>
    </message>
    <message>
        <source>Join the class</source>
        <translation>Machen Sie mit</translation>
    </message>
    <message>
        <source>The code on the projector</source>
        <translation>Der Code auf dem Beamer</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitmachen</translation>
    </message>
    <message>
        <source>Nobody sees who gave which answer, and nothing is kept after the class.</source>
        <translation>Niemand sieht, wer welche Antwort gegeben hat, und nach der Stunde wird nichts aufbewahrt.</translation>
    </message>
    <message>
        <source>That is not the code on the projector.</source>
        <translation>Das ist nicht der Code auf dem Beamer.</translation>
    </message>
    <message>
        <source>Too many tries. Wait ten seconds, then try again.</source>
        <translation>Zu viele Versuche. Warten Sie zehn Sekunden und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>Die Klasse ist voll.</translation>
    </message>
    <message>
        <source>That did not arrive. Check your Wi-Fi, and try again.</source>
        <translation>Das ist nicht angekommen. Prüfen Sie Ihr WLAN und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>You are in</source>
        <translation>Sie sind dabei</translation>
    </message>
    <message>
        <source>Look at the projector. The next question appears here by itself.</source>
        <translation>Schauen Sie nach vorn. Die nächste Frage erscheint hier von selbst.</translation>
    </message>
    <message>
        <source>Send my answer</source>
        <translation>Antwort senden</translation>
    </message>
    <message>
        <source>Your answer has arrived. You can still change it.</source>
        <translation>Ihre Antwort ist angekommen. Sie können sie noch ändern.</translation>
    </message>
    <message>
        <source>The answers are in. Look at the projector.</source>
        <translation>Die Antworten sind da. Schauen Sie nach vorn.</translation>
    </message>
    <message>
        <source>This question is closed.</source>
        <translation>Diese Frage ist geschlossen.</translation>
    </message>
    <message>
        <source>A marked cell does not hold a number.</source>
        <translation>In einer markierten Zelle steht keine Zahl.</translation>
    </message>
    <message>
        <source>Fill in at least one cell.</source>
        <translation>Füllen Sie mindestens eine Zelle aus.</translation>
    </message>
    <message>
        <source>That was too fast. Send it again in a moment.</source>
        <translation>Das war zu schnell. Senden Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Order lunch</source>
        <translation>Mittagessen bestellen</translation>
    </message>
    <message>
        <source>Each tap puts one order into the queue on the projector.</source>
        <translation>Jedes Tippen legt eine Bestellung in die Warteschlange auf dem Beamer.</translation>
    </message>
    <message>
        <source>You can order again in a few seconds.</source>
        <translation>In ein paar Sekunden können Sie wieder bestellen.</translation>
    </message>
    <message>
        <source>No orders are taken just now.</source>
        <translation>Gerade werden keine Bestellungen angenommen.</translation>
    </message>
    <message>
        <source>Order with no number</source>
        <translation>Bestellung ohne Nummer</translation>
    </message>
    <message>
        <source>Place %1 in the queue</source>
        <translation>Platz %1 in der Warteschlange</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>Wartet, bis sie an der Reihe ist</translation>
    </message>
    <message>
        <source>Taxi %1 is making your invoice</source>
        <translation>Taxi %1 erstellt Ihre Rechnung</translation>
    </message>
    <message>
        <source>Your invoice, after %1 s</source>
        <translation>Ihre Rechnung, nach %1 s</translation>
    </message>
    <message>
        <source>It has failed, and lies among the dead letters</source>
        <translation>Sie ist fehlgeschlagen und liegt in der Fehlerschlange</translation>
    </message>
    <message>
        <source>It was refused or lost, so there is no invoice</source>
        <translation>Sie wurde abgelehnt oder ging verloren, also gibt es keine Rechnung</translation>
    </message>
    <message>
        <source>In a presentation: let the class join, ask again, count hands</source>
        <translation>In einer Präsentation: Klasse mitmachen lassen, erneut fragen, Handzeichen zählen</translation>
    </message>
    <message>
        <source>The class sees how to join.</source>
        <translation>Die Klasse sieht, wie sie mitmachen kann.</translation>
    </message>
    <message>
        <source>Next goes on. The address and the code stay at the foot of each slide.</source>
        <translation>Mit „Weiter“ fahren Sie fort. Adresse und Code bleiben am Fuß jeder Folie stehen.</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Let the class order lunch</source>
        <translation>Klasse Mittagessen bestellen lassen</translation>
    </message>
    <message>
        <source>End the class</source>
        <translation>Mitmachen beenden</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>The class cannot join</source>
        <translation>Die Klasse kann nicht mitmachen</translation>
    </message>
    <message>
        <source>This computer does not let QueueLab listen on the address %1. Check that it is on the network, or count hands instead.</source>
        <translation>Dieser Computer lässt QueueLab unter der Adresse %1 keine Verbindungen annehmen. Prüfen Sie, ob er im Netzwerk ist, oder zählen Sie stattdessen Handzeichen.</translation>
    </message>
    <message>
        <source>Join at %1 with the code %2</source>
        <translation>Mitmachen: %1, Code %2</translation>
    </message>
    <message>
        <source>No queue</source>
        <translation>Ohne Warteschlange</translation>
    </message>
    <message>
        <source>without a queue</source>
        <translation>ohne Warteschlange</translation>
    </message>
    <message>
        <source>Broken message</source>
        <translation>Defekte Nachricht</translation>
    </message>
    <message>
        <source>Empty. Whatever fails all its attempts lands here.</source>
        <translation>Leer. Was bei allen Versuchen scheitert, landet hier.</translation>
    </message>
    <message>
        <source>Processing no. %1: %2 done</source>
        <translation>Bearbeitet Nr. %1: %2 erledigt</translation>
    </message>
    <message>
        <source>Leader: waits for the next arrival</source>
        <translation>Leader: wartet auf die nächste Ankunft</translation>
    </message>
    <message>
        <source>%1 · no. %2</source>
        <translation>%1 · Nr. %2</translation>
    </message>
    <message>
        <source>Without a queue: %1 done, %2 lost. With a queue: %3 done, %4 lost, %5 in the backlog.</source>
        <translation>Ohne Warteschlange: %1 erledigt, %2 verloren. Mit Warteschlange: %3 erledigt, %4 verloren, %5 im Rückstau.</translation>
    </message>
    <message>
        <source>done twice: %1</source>
        <translation>doppelt erledigt: %1</translation>
    </message>
    <message>
        <source>gave up: %1</source>
        <translation>aufgegeben: %1</translation>
    </message>
    <message>
        <source>claimed: %1</source>
        <translation>reserviert: %1</translation>
    </message>
    <message>
        <source>done: %1</source>
        <translation>erledigt: %1</translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>%1 blocked</source>
        <translation>%1 blockiert</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>%1 beschäftigt</translation>
    </message>
    <message>
        <source>%1: %2 · %3</source>
        <translation>%1: %2 · %3</translation>
    </message>
    <message>
        <source>%1 · the thread pool</source>
        <translation>%1 · der Thread-Pool</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Kein Leader</translation>
    </message>
    <message>
        <source>%1 a minute each</source>
        <translation>je %1 pro Minute</translation>
    </message>
    <message>
        <source>%1: %2. Up to %3 can be finished.</source>
        <translation>%1: %2. Bis zu %3 sind zu schaffen.</translation>
    </message>
    <message>
        <source>The run is over. Done: %1. Backlog: %2. Longest wait: %3.</source>
        <translation>Der Lauf ist zu Ende. Erledigt: %1. Rückstau: %2. Längste Wartezeit: %3.</translation>
    </message>
    <message>
        <source>Billed twice: %1.</source>
        <translation>Doppelt berechnet: %1.</translation>
    </message>
    <message>
        <source>Dead letters: %1.</source>
        <translation>In der Fehlerschlange: %1.</translation>
    </message>
    <message>
        <source>Earlier, at %1: %2</source>
        <translation>Zuvor, um %1: %2</translation>
    </message>
    <message>
        <source>Processing list</source>
        <translation>Bearbeitungsliste</translation>
    </message>
    <message>
        <source>Unacknowledged</source>
        <translation>Unbestätigt</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>kept by the queue</source>
        <translation>bleibt gespeichert</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>It is tried again after a pause of %1.</source>
        <translation>Nach einer Pause von %1 folgt ein erneuter Versuch.</translation>
    </message>
    <message>
        <source>Taxi %1 crashes. Order %2 was not acknowledged, so the queue keeps it for its lease of %3.</source>
        <translation>Taxi %1 stürzt ab. Bestellung %2 wurde nicht bestätigt, also behält die Warteschlange sie für ihre Frist von %3.</translation>
    </message>
    <message>
        <source>Waiting at the start: %1.</source>
        <translation>Zu Beginn in der Warteschlange: %1.</translation>
    </message>
    <message>
        <source>No. %1 joins the queue.</source>
        <translation>Nr. %1 reiht sich in die Warteschlange ein.</translation>
    </message>
    <message>
        <source>No. %1 waits for a free taxi.</source>
        <translation>Nr. %1 wartet auf ein freies Taxi.</translation>
    </message>
    <message>
        <source>No. %1 joins the queue again.</source>
        <translation>Nr. %1 reiht sich erneut ein.</translation>
    </message>
    <message>
        <source>The queue is full, so the producer has to wait with no. %1.</source>
        <translation>Die Warteschlange ist voll, also muss der Producer mit Nr. %1 warten.</translation>
    </message>
    <message>
        <source>No. %1 has waited too long and is lost.</source>
        <translation>Nr. %1 hat zu lange gewartet und geht verloren.</translation>
    </message>
    <message>
        <source>The queue is full, and no. %1 is lost.</source>
        <translation>Die Warteschlange ist voll, und Nr. %1 geht verloren.</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 at no. %3 fails.</source>
        <translation>Versuch %1 von %2 für Nr. %3 scheitert.</translation>
    </message>
    <message>
        <source>No. %1 is out of attempts and goes to the dead letters.</source>
        <translation>Nr. %1 hat keine Versuche mehr und kommt in die Fehlerschlange.</translation>
    </message>
    <message>
        <source>No. %1 is gone for good.</source>
        <translation>Nr. %1 ist endgültig weg.</translation>
    </message>
    <message>
        <source>No. %1 moves up one place, out of turn.</source>
        <translation>Nr. %1 rückt außer der Reihe einen Platz vor.</translation>
    </message>
    <message>
        <source>The dispatcher puts no. %1 into the hand-over queue.</source>
        <translation>Der Dispatcher legt Nr. %1 in die Übergabeschlange.</translation>
    </message>
    <message>
        <source>The dispatcher wakes taxi %1.</source>
        <translation>Der Dispatcher weckt Taxi %1.</translation>
    </message>
    <message>
        <source>Taxi %1 is on its last trip.</source>
        <translation>Taxi %1 ist auf seiner letzten Fahrt.</translation>
    </message>
    <message>
        <source>Outage! The taxis stand still.</source>
        <translation>Ausfall! Die Taxis stehen still.</translation>
    </message>
    <message>
        <source>New each minute, from now on: %1.</source>
        <translation>Neu pro Minute, ab jetzt: %1.</translation>
    </message>
    <message>
        <source>A rush begins: %1 more, one a second.</source>
        <translation>Ein Ansturm beginnt: %1 zusätzlich, im Sekundentakt.</translation>
    </message>
    <message>
        <source>Too few arrivals found a taxi free to name a winner: %1. Try a longer run or more workers.</source>
        <translation>Zu wenige Ankünfte fanden ein freies Taxi, um einen Sieger zu nennen: %1. Versuchen Sie einen längeren Lauf oder mehr Worker.</translation>
    </message>
    <message>
        <source>Mark a folder or a zip of hand-ins</source>
        <translation>Abgaben aus einem Ordner oder einer ZIP-Datei bewerten</translation>
    </message>
    <message>
        <source>The folder or zip with the hand-ins</source>
        <translation>Der Ordner oder die ZIP-Datei mit den Abgaben</translation>
    </message>
    <message>
        <source>The file to write, or for pdf the folder</source>
        <translation>Die Zieldatei, bei pdf der Zielordner</translation>
    </message>
    <message>
        <source>A workbook, grades for Moodle, or feedback for each student</source>
        <translation>Eine Arbeitsmappe, Bewertungen für Moodle oder eine Rückmeldung je Abgabe</translation>
    </message>
    <message>
        <source>For moodle: the course&apos;s list of participants, with their e-mail addresses</source>
        <translation>Für moodle: die Teilnehmerliste des Kurses mit den E-Mail-Adressen</translation>
    </message>
    <message>
        <source>A lesson that counts towards the grade</source>
        <translation>Eine Lektion, die für die Note zählt</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>Es zählt</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Notenskala</translation>
    </message>
    <message>
        <source>The least per cent for each grade but the last</source>
        <translation>Die Mindestprozente für jede Note außer der letzten</translation>
    </message>
    <message>
        <source>--format moodle and --participants go together, as Moodle finds students by e-mail address.</source>
        <translation>--format moodle und --participants gehören zusammen, denn Moodle findet Lernende über die E-Mail-Adresse.</translation>
    </message>
    <message>
        <source>The hand-ins have work on these lessons: %1</source>
        <translation>Die Abgaben enthalten Arbeit an diesen Lektionen: %1</translation>
    </message>
    <message>
        <source>Give falling whole numbers from 100 to 1: five for --scale de, and four for cs.</source>
        <translation>Geben Sie fallende ganze Zahlen von 100 bis 1 an: fünf für --scale de, vier für cs.</translation>
    </message>
    <message>
        <source>This list has an e-mail address for none of the students.</source>
        <translation>Diese Liste enthält zu keiner Abgabe eine E-Mail-Adresse.</translation>
    </message>
    <message>
        <source>Enter these by hand. They are not in the list, or not alone under their name: %1</source>
        <translation>Tragen Sie diese von Hand ein. Sie fehlen in der Liste, oder ihr Name kommt mehrfach vor: %1</translation>
    </message>
    <message>
        <source>What you answer after this earns no points in a hand-in.</source>
        <translation>Was Sie danach antworten, bringt in einer Abgabe keine Punkte.</translation>
    </message>
    <message>
        <source>Your teacher also sees your first tries, your hints and the solutions that you opened.</source>
        <translation>Ihre Lehrkraft sieht auch Ihre ersten Versuche sowie die Tipps und Lösungen, die Sie geöffnet haben.</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comment</source>
        <translation>Kommentar Ihrer Lehrkraft</translation>
    </message>
    <message>
        <source>Points given by your teacher</source>
        <translation>Punkte von Ihrer Lehrkraft vergeben</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Rückmeldung für %1</translation>
    </message>
    <message>
        <source>✓ right, ✕ wrong, ↳ follows correctly from a slip, → changed after the first try</source>
        <translation>✓ richtig, ✕ falsch, ↳ folgerichtig nach einem Fehler, → nach dem ersten Versuch geändert</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>No hand-in</source>
        <translation>Keine Abgabe</translation>
    </message>
    <message>
        <source>%1 (not counted)</source>
        <translation>%1 (zählt nicht)</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Erster Versuch</translation>
    </message>
    <message>
        <source>Final result</source>
        <translation>Endergebnis</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Name or file</source>
        <translation>Name oder Datei</translation>
    </message>
    <message>
        <source>Your earlier points and comments in it are missing here. %1</source>
        <translation>Ihre früheren Punkte und Kommentare daraus fehlen hier. %1</translation>
    </message>
    <message>
        <source>Email address</source>
        <translation>E-Mail-Adresse</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Forgot the backlog of the minute before.</source>
        <translation>Den Rückstau der Vorminute vergessen.</translation>
    </message>
    <message>
        <source>Added the new orders, but did not subtract those that were done.</source>
        <translation>Die neuen Bestellungen addiert, aber die erledigten nicht abgezogen.</translation>
    </message>
    <message>
        <source>Finished more orders than there were.</source>
        <translation>Mehr Bestellungen erledigt, als da waren.</translation>
    </message>
    <message>
        <source>Took the queue to speed up the work: more got done than the workers can do.</source>
        <translation>Angenommen, die Warteschlange beschleunige die Arbeit: mehr erledigt, als die Worker schaffen.</translation>
    </message>
    <message>
        <source>Gave a running total in place of one minute&apos;s work.</source>
        <translation>Die laufende Summe statt der Arbeit einer Minute angegeben.</translation>
    </message>
    <message>
        <source>Used the rate of one worker in place of all.</source>
        <translation>Mit der Rate eines Workers statt aller gerechnet.</translation>
    </message>
    <message>
        <source>Gave the spare capacity in place of the whole capacity.</source>
        <translation>Die freie statt der gesamten Kapazität angegeben.</translation>
    </message>
    <message>
        <source>Rounded the minutes down.</source>
        <translation>Die Minuten abgerundet.</translation>
    </message>
    <message>
        <source>Forgot that new orders keep coming.</source>
        <translation>Vergessen, dass weiter neue Bestellungen kommen.</translation>
    </message>
    <message>
        <source>Divided the capacity by the arrivals, not the arrivals by the capacity.</source>
        <translation>Die Kapazität durch die Ankünfte geteilt statt umgekehrt.</translation>
    </message>
    <message>
        <source>Mixed seconds with a rate per minute.</source>
        <translation>Sekunden mit einer Rate pro Minute verrechnet.</translation>
    </message>
    <message>
        <source>Took LPOP to wait on an empty list.</source>
        <translation>Angenommen, LPOP warte bei leerer Liste.</translation>
    </message>
    <message>
        <source>Left a client blocked after an order had come for it.</source>
        <translation>Einen Client blockiert gelassen, obwohl eine Bestellung für ihn kam.</translation>
    </message>
    <message>
        <source>Let the count of permits fall below 0.</source>
        <translation>Den Zähler des Semaphors unter 0 sinken lassen.</translation>
    </message>
    <message>
        <source>Counted a permit as free while a thread was waiting for it.</source>
        <translation>Eine Marke als frei gezählt, obwohl ein Thread darauf wartete.</translation>
    </message>
    <message>
        <source>A wrong answer with no known cause.</source>
        <translation>Eine falsche Antwort ohne bekannte Ursache.</translation>
    </message>
    <message>
        <source>Needed this advice: %1</source>
        <translation>Dieser Hinweis war nötig: %1</translation>
    </message>
    <message>
        <source>Half of each</source>
        <translation>Beides je zur Hälfte</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Note %1</translation>
    </message>
    <message>
        <source>Differs only in the name from the hand-in of %1.</source>
        <translation>Unterscheidet sich nur im Namen von der Abgabe von %1.</translation>
    </message>
    <message>
        <source>Used the variant %1, as did %2.</source>
        <translation>Hat die Variante %1 benutzt, wie auch %2.</translation>
    </message>
    <message>
        <source>Used the variant %1, which was handed out to %2.</source>
        <translation>Hat die Variante %1 benutzt, die an %2 ausgegeben wurde.</translation>
    </message>
    <message>
        <source>The file bears another name: %1.</source>
        <translation>Die Datei trägt einen anderen Namen: %1.</translation>
    </message>
    <message>
        <source>Is not on the class list.</source>
        <translation>Steht nicht auf der Klassenliste.</translation>
    </message>
    <message>
        <source>The answers have changed since you gave points or comments.</source>
        <translation>Die Antworten haben sich geändert, seit Sie Punkte oder Kommentare gegeben haben.</translation>
    </message>
    <message>
        <source>Solutions opened: %1. What followed earns nothing.</source>
        <translation>Geöffnete Lösungen: %1. Was danach kam, bringt keine Punkte.</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Vorhergesagt: %1</translation>
    </message>
    <message>
        <source>Put this too early: %1</source>
        <translation>Zu früh eingeordnet: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Richtig: %1</translation>
    </message>
    <message>
        <source>The run meets the goal.</source>
        <translation>Der Lauf erreicht das Ziel.</translation>
    </message>
    <message>
        <source>The run misses the goal.</source>
        <translation>Der Lauf verfehlt das Ziel.</translation>
    </message>
    <message>
        <source>Actions during the run: %1</source>
        <translation>Eingriffe während des Laufs: %1</translation>
    </message>
    <message>
        <source>The fault was provoked.</source>
        <translation>Der Fehler wurde ausgelöst.</translation>
    </message>
    <message>
        <source>The fault was not provoked.</source>
        <translation>Der Fehler wurde nicht ausgelöst.</translation>
    </message>
    <message>
        <source>The student&apos;s own version of the example:</source>
        <translation>Eigene Fassung des Beispiels:</translation>
    </message>
    <message>
        <source>Not passed, as reported by the student&apos;s app. It has not been run here.</source>
        <translation>Nicht bestanden, laut der App der abgebenden Person. Hier wurde der Code nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Passed, as reported by the student&apos;s app. It has not been run here.</source>
        <translation>Bestanden, laut der App der abgebenden Person. Hier wurde der Code nicht ausgeführt.</translation>
    </message>
    <message>
        <source>A prediction: it earns no points and costs none</source>
        <translation>Eine Vorhersage: Sie bringt keine Punkte und kostet keine</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>Tipps: %1</translation>
    </message>
    <message>
        <source>Solution opened</source>
        <translation>Lösung geöffnet</translation>
    </message>
    <message>
        <source>After the solution was opened, which earns nothing</source>
        <translation>Nach dem Öffnen der Lösung, ohne Punkte</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Benotung</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>German, 1 to 6 (IHK)</source>
        <translation>Deutsch, 1 bis 6 (IHK)</translation>
    </message>
    <message>
        <source>Czech, 1 to 5</source>
        <translation>Tschechisch, 1 bis 5</translation>
    </message>
    <message>
        <source>Per cent only</source>
        <translation>Nur Prozent</translation>
    </message>
    <message>
        <source>The least per cent for each grade:</source>
        <translation>Mindestprozente für jede Note:</translation>
    </message>
    <message>
        <source>Each grade must begin below the one before it.</source>
        <translation>Jede Note muss bei weniger Prozent beginnen als die vorige.</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Benotung…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Feedback for everybody as PDFs…</source>
        <translation>Rückmeldungen für alle als PDF…</translation>
    </message>
    <message>
        <source>Workbook (.xlsx)…</source>
        <translation>Arbeitsmappe (.xlsx)…</translation>
    </message>
    <message>
        <source>Grades for Moodle (.csv)…</source>
        <translation>Bewertungen für Moodle (.csv)…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Work and comments</source>
        <translation>Arbeiten und Kommentare</translation>
    </message>
    <message>
        <source>Hand-ins: %1</source>
        <translation>Abgaben: %1</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlend: %1</translation>
    </message>
    <message>
        <source>3 → 8: first try and final result. ⚑ Needs a look. ✎ Your points. Click a name to see the work.</source>
        <translation>3 → 8: erster Versuch und Endergebnis. ⚑ Bitte ansehen. ✎ Ihre Punkte. Ein Klick auf den Namen zeigt die Arbeit.</translation>
    </message>
    <message>
        <source>Points and comments are saved as you type.</source>
        <translation>Punkte und Kommentare werden beim Tippen gespeichert.</translation>
    </message>
    <message>
        <source>These include slips that were mended after the first try.</source>
        <translation>Dazu zählen auch Fehler, die nach dem ersten Versuch behoben wurden.</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam: a hand-in is a plain file that a student could edit.</source>
        <translation>Dies ist eine Übung, keine sichere Prüfung: Eine Abgabe ist eine einfache Datei, die sich bearbeiten lässt.</translation>
    </message>
    <message>
        <source>Your latest points and comments are not saved.</source>
        <translation>Ihre letzten Punkte und Kommentare sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>No class list</source>
        <translation>Keine Klassenliste</translation>
    </message>
    <message>
        <source>Open a zip…</source>
        <translation>ZIP-Datei öffnen…</translation>
    </message>
    <message>
        <source>Open the zip from Moodle&apos;s “Download all submissions” as it comes, or a folder with the hand-ins. Points and comments that you gave earlier come back with it.</source>
        <translation>Öffnen Sie die ZIP-Datei aus Moodles „Alle Abgaben herunterladen“ unverändert, oder einen Ordner mit den Abgaben. Punkte und Kommentare, die Sie schon vergeben haben, sind dann wieder da.</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Grades for Moodle</source>
        <translation>Bewertungen für Moodle</translation>
    </message>
    <message>
        <source>In Moodle, choose Grades, Import, CSV file. Map from “%1” to the user&apos;s e-mail address, and “%2” to a grade item whose maximum is 100.</source>
        <translation>Wählen Sie in Moodle Bewertungen, Import, CSV-Datei. Ordnen Sie „%1“ der E-Mail-Adresse der Person zu und „%2“ einem Bewertungsaspekt mit dem Maximum 100.</translation>
    </message>
    <message>
        <source>Open the list…</source>
        <translation>Liste öffnen…</translation>
    </message>
    <message>
        <source>Moodle finds students by e-mail address, not by name. In your course, select everybody under Participants and download the table as .csv. Its addresses go into this one export and are not kept.</source>
        <translation>Moodle findet Lernende über die E-Mail-Adresse, nicht über den Namen. Wählen Sie in Ihrem Kurs unter Teilnehmer/innen alle aus und laden Sie die Tabelle als .csv herunter. Die Adressen kommen nur in diesen Export und werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>The folder for the feedback</source>
        <translation>Der Ordner für die Rückmeldungen</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Rückmeldung</translation>
    </message>
    <message>
        <source>Feedback saved in %1</source>
        <translation>Rückmeldungen gespeichert in %1</translation>
    </message>
    <message>
        <source>This folder has files of the same names, such as %1. Replace them?</source>
        <translation>In diesem Ordner gibt es gleichnamige Dateien, etwa %1. Sollen sie ersetzt werden?</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Free texts are for you to judge. Extra points that you can give: %1</source>
        <translation>Freie Texte beurteilen Sie selbst. Mögliche Zusatzpunkte: %1</translation>
    </message>
    <message>
        <source>Feedback as PDF…</source>
        <translation>Rückmeldung als PDF…</translation>
    </message>
    <message>
        <source>Your comment on the whole hand-in</source>
        <translation>Ihr Kommentar zur ganzen Abgabe</translation>
    </message>
    <message>
        <source>The files in it add up to more than the limit of %1 MB.</source>
        <translation>Die Dateien darin sind zusammen größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 files. Choose the folder or zip with the hand-ins.</source>
        <translation>Darin liegen mehr als die erlaubten %1 Dateien. Wählen Sie den Ordner oder die ZIP-Datei mit den Abgaben.</translation>
    </message>
    <message>
        <source>No Undo: a move that you undo stays spent, and you have none to spare.</source>
        <translation>Kein Rückgängig: Der Zug bliebe verbraucht, und Sie haben keinen übrig.</translation>
    </message>
    <message>
        <source>This is the list as it is on the server now.</source>
        <translation>So sieht die Liste jetzt auf dem Server aus.</translation>
    </message>
    <message>
        <source>Run the code in the lesson.</source>
        <translation>Führen Sie den Code in der Lektion aus.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>asks, and does not wait</source>
        <translation>fragt, ohne zu warten</translation>
    </message>
    <message>
        <source>waits, then takes an order</source>
        <translation>wartet und entnimmt</translation>
    </message>
    <message>
        <source>asks for the size of the list</source>
        <translation>fragt nach der Länge der Liste</translation>
    </message>
    <message>
        <source>* Sent differently: see Raw</source>
        <translation>* Anders gesendet: siehe Rohform</translation>
    </message>
    <message>
        <source>Taxi %1 crashes. It has not acknowledged passenger %2, so the booking stays.</source>
        <translation>Taxi %1 stürzt ab. Es hat Fahrgast %2 nicht bestätigt, also bleibt die Buchung.</translation>
    </message>
    <message>
        <source>Taxi %1 crashes, and passenger %2 is stranded.</source>
        <translation>Taxi %1 stürzt ab, und Fahrgast %2 strandet.</translation>
    </message>
    <message>
        <source>The booking of passenger %1 is open again.</source>
        <translation>Die Buchung von Fahrgast %1 ist wieder offen.</translation>
    </message>
    <message>
        <source>Taxi %1 sees that passenger %2 has paid, and does not bill again.</source>
        <translation>Taxi %1 sieht, dass Fahrgast %2 bezahlt hat, und rechnet nicht noch einmal ab.</translation>
    </message>
    <message>
        <source>Taxi %1 bills passenger %2 a second time.</source>
        <translation>Taxi %1 rechnet mit Fahrgast %2 ein zweites Mal ab.</translation>
    </message>
    <message>
        <source>A client has got order %1 as its reply.</source>
        <translation>Ein Client hat Bestellung %1 als Antwort bekommen.</translation>
    </message>
    <message>
        <source>without a number</source>
        <translation>ohne Nummer</translation>
    </message>
    <message>
        <source>In the row “%1”</source>
        <translation>In der Zeile „%1“</translation>
    </message>
    <message>
        <source>The run starts once the marked cells are filled in.</source>
        <translation>Der Lauf beginnt, sobald die markierten Zellen ausgefüllt sind.</translation>
    </message>
    <message>
        <source>Two taxis have the same passenger.</source>
        <translation>Zwei Taxis haben denselben Fahrgast.</translation>
    </message>
    <message>
        <source>A passenger waits and a taxi sleeps, but nobody watches.</source>
        <translation>Ein Fahrgast wartet und ein Taxi schläft, aber niemand passt auf.</translation>
    </message>
    <message>
        <source>No gate and no taxi knows of the passenger now.</source>
        <translation>Kein Gate und kein Taxi weiß noch von dem Fahrgast.</translation>
    </message>
    <message>
        <source>The passenger has two bills.</source>
        <translation>Der Fahrgast hat zwei Rechnungen.</translation>
    </message>
    <message>
        <source>new: %1 times as fast</source>
        <translation>neu: %1-mal so schnell</translation>
    </message>
    <message>
        <source>new: a lease of %1</source>
        <translation>neu: Frist %1</translation>
    </message>
    <message>
        <source>new: a restart after %1</source>
        <translation>neu: Neustart nach %1</translation>
    </message>
    <message>
        <source>new: up to %1 attempts</source>
        <translation>neu: bis zu %1 Versuche</translation>
    </message>
    <message>
        <source>A passenger comes</source>
        <translation>Ein Fahrgast kommt</translation>
    </message>
    <message>
        <source>Each taxi is a thread. Those on the road hold a permit already.</source>
        <translation>Jedes Taxi ist ein Thread. Wer unterwegs ist, hat schon eine Marke.</translation>
    </message>
    <message>
        <source>Each taxi is a process. The permits are a plain counter on the server.</source>
        <translation>Jedes Taxi ist ein Prozess. Die Marken sind ein einfacher Zähler auf dem Server.</translation>
    </message>
    <message>
        <source>Process %1 acquires a permit and sets to work.</source>
        <translation>Prozess %1 nimmt eine Marke und beginnt zu arbeiten.</translation>
    </message>
    <message>
        <source>Process %1 crashes. Its permit stays taken, for nobody releases it.</source>
        <translation>Prozess %1 stürzt ab. Seine Marke bleibt vergeben, denn niemand gibt sie zurück.</translation>
    </message>
    <message>
        <source>Process %1 waits for a permit. Nobody is at work, so it waits for ever.</source>
        <translation>Prozess %1 wartet auf eine Marke. Niemand arbeitet, also wartet er für immer.</translation>
    </message>
    <message>
        <source>Some taxis are on the road already.</source>
        <translation>Zu Beginn stehen nicht alle Taxis am Stand.</translation>
    </message>
    <message>
        <source>Take the playground&apos;s numbers</source>
        <translation>Zahlen des aktuellen Laufs übernehmen</translation>
    </message>
    <message>
        <source>All that comes in a minute comes at its start.</source>
        <translation>Alles, was in einer Minute ankommt, kommt zu ihrem Beginn.</translation>
    </message>
    <message>
        <source>This run does not meet the goal yet.</source>
        <translation>Dieser Lauf erreicht das Ziel noch nicht.</translation>
    </message>
    <message>
        <source>%1 refers to %2, but the run ends with a backlog. Raise minutes, or take it out.</source>
        <translation>%1 verweist auf %2, aber der Lauf endet mit einem Rückstau. Erhöhen Sie minutes oder entfernen Sie den Verweis.</translation>
    </message>
    <message>
        <source>Host a Redis class</source>
        <translation>Klassen-Redis starten</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Zurück zur Klasse</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Dieser Computer ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>Port %1 is taken, so the class has port %2.</source>
        <translation>Port %1 ist belegt, deshalb hat die Klasse Port %2.</translation>
    </message>
    <message>
        <source>Join at %1 with the password %2</source>
        <translation>Mitmachen: %1, Passwort %2</translation>
    </message>
    <message>
        <source>Copy the command for a terminal</source>
        <translation>Befehl für das Terminal kopieren</translation>
    </message>
    <message>
        <source>Taxis: %1 · Invoices: %2 · Backlog: %3</source>
        <translation>Taxis: %1 · Rechnungen: %2 · Rückstau: %3</translation>
    </message>
    <message>
        <source>Empty the queue…</source>
        <translation>Warteschlange leeren…</translation>
    </message>
    <message>
        <source>Delete all orders and the tally, for everybody, and start a new round?</source>
        <translation>Alle Bestellungen und die Zählung für alle löschen und eine neue Runde beginnen?</translation>
    </message>
    <message>
        <source>Empty the queue</source>
        <translation>Warteschlange leeren</translation>
    </message>
    <message>
        <source>Type the address as the teacher shows it, such as %1.</source>
        <translation>Geben Sie die Adresse so ein, wie die Lehrkraft sie zeigt, etwa %1.</translation>
    </message>
    <message>
        <source>That is not the password. Type the 12 letters that the teacher shows.</source>
        <translation>Das ist nicht das Passwort. Geben Sie die 12 Buchstaben ein, die die Lehrkraft zeigt.</translation>
    </message>
    <message>
        <source>No class answers at this address. Check it, and that you are on the teacher&apos;s network. A firewall on the teacher&apos;s computer can also be the cause.</source>
        <translation>Unter dieser Adresse antwortet keine Klasse. Prüfen Sie die Adresse und ob Sie im Netzwerk der Lehrkraft sind. Auch eine Firewall auf deren Computer kann die Ursache sein.</translation>
    </message>
    <message>
        <source>In QueueLab, choose “%1” and then “%2”</source>
        <translation>Wählen Sie in QueueLab „%1“ und dann „%2“</translation>
    </message>
    <message>
        <source>Join a Redis class…</source>
        <translation>Klassen-Redis beitreten…</translation>
    </message>
    <message>
        <source>Join a Redis class</source>
        <translation>Klassen-Redis beitreten</translation>
    </message>
    <message>
        <source>Nobody has brought a taxi yet.</source>
        <translation>Noch hat niemand ein Taxi mitgebracht.</translation>
    </message>
    <message>
        <source>Only the teacher&apos;s account may empty this queue.</source>
        <translation>Nur das Konto der Lehrkraft darf diese Warteschlange leeren.</translation>
    </message>
    <message>
        <source>The class&apos;s server has stopped.</source>
        <translation>Der Server der Klasse läuft nicht mehr.</translation>
    </message>
    <message>
        <source>The class&apos;s server is stuck, or its data is damaged.</source>
        <translation>Der Server der Klasse hängt, oder seine Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>Restart starts it anew, with an empty queue and the same password.</source>
        <translation>„Von vorn“ startet ihn neu, mit leerer Warteschlange und demselben Passwort.</translation>
    </message>
    <message>
        <source>The server cannot listen on port %2 of %1. Another program has that port, or the address is no longer this computer&apos;s. End that program, or name a free port in %3.</source>
        <translation>Der Server kann Port %2 von %1 nicht öffnen. Ein anderes Programm belegt den Port, oder die Adresse gehört nicht mehr zu diesem Computer. Beenden Sie das Programm, oder nennen Sie in %3 einen freien Port.</translation>
    </message>
    <message>
        <source>The server at %1 is not set up for this version of QueueLab. Use the same version as the teacher, who has to connect first.</source>
        <translation>Der Server unter %1 ist nicht für diese Version von QueueLab eingerichtet. Verwenden Sie dieselbe Version wie die Lehrkraft, die sich zuerst verbinden muss.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>Punkte: %1 von %2</translation>
    </message>
    <message>
        <source>Write worksheets or a test, and their key</source>
        <translation>Arbeitsblätter oder einen Test samt Lösungen schreiben</translation>
    </message>
    <message>
        <source>Only these steps, in this order</source>
        <translation>Nur diese Schritte, in dieser Reihenfolge</translation>
    </message>
    <message>
        <source>A test: with points, and with no code for the app</source>
        <translation>Ein Test: mit Punkten und ohne Code für die App</translation>
    </message>
    <message>
        <source>Print the points</source>
        <translation>Punkte abdrucken</translation>
    </message>
    <message>
        <source>Time allowed</source>
        <translation>Bearbeitungszeit</translation>
    </message>
    <message>
        <source>Also each sheet filled in</source>
        <translation>Jedes Blatt auch gelöst</translation>
    </message>
    <message>
        <source>Removed, as it belonged to the older set: %1</source>
        <translation>Entfernt, da vom älteren Satz: %1</translation>
    </message>
    <message>
        <source>It can have at most %1 characters.</source>
        <translation>Erlaubt sind höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>There is no exercise that can be asked on paper.</source>
        <translation>Es gibt keine Aufgabe, die sich auf Papier stellen lässt.</translation>
    </message>
    <message>
        <source>%1 is chosen twice.</source>
        <translation>%1 ist doppelt gewählt.</translation>
    </message>
    <message>
        <source>Moodle cannot mark free text, so it leaves out: %1</source>
        <translation>Moodle kann freien Text nicht bewerten. Deshalb entfällt: %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Satz %1</translation>
    </message>
    <message>
        <source>The numbered columns are the exercises, which are explained at the end.</source>
        <translation>Die nummerierten Spalten sind die Aufgaben. Sie sind am Ende erläutert.</translation>
    </message>
    <message>
        <source>Type only the number, with no unit.</source>
        <translation>Geben Sie nur die Zahl ein, ohne Einheit.</translation>
    </message>
    <message>
        <source>For 82 per cent, type 82.</source>
        <translation>Für 82 Prozent geben Sie 82 ein.</translation>
    </message>
    <message>
        <source>Write decimals as your Moodle&apos;s language does: 2.5 in English or Chinese, 2,5 in German or Czech.</source>
        <translation>Das Dezimalzeichen richtet sich nach der Sprache Ihres Moodle: 2,5 auf Deutsch oder Tschechisch, 2.5 auf Englisch oder Chinesisch.</translation>
    </message>
    <message>
        <source>Type the letters one after the other, with nothing between them.</source>
        <translation>Geben Sie die Buchstaben hintereinander ein, ohne Zwischenraum.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>To check your answers afterwards: “Worksheet code” on QueueLab&apos;s start page has your numbers under %1.</source>
        <translation>Zur Kontrolle danach: Unter „Arbeitsblatt-Code“ auf der Startseite von QueueLab finden Sie Ihre Zahlen mit %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Write the letters into the table.</source>
        <translation>Tragen Sie die Buchstaben in die Tabelle ein.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>First sheet</source>
        <translation>Erstes Blatt</translation>
    </message>
    <message>
        <source>Tick at least one exercise.</source>
        <translation>Kreuzen Sie mindestens eine Aufgabe an.</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s)</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) for each student</source>
        <translation>
            <numerusform>%n Seite pro Person</numerusform>
            <numerusform>%n Seiten pro Person</numerusform>
        </translation>
    </message>
    <message>
        <source>Moodle asks the same, in its own layout.</source>
        <translation>Moodle fragt dasselbe, in eigener Darstellung.</translation>
    </message>
    <message>
        <source>Worksheets, tests and Moodle…</source>
        <translation>Arbeitsblätter, Tests und Moodle…</translation>
    </message>
    <message>
        <source>Worksheets and tests</source>
        <translation>Arbeitsblätter und Tests</translation>
    </message>
    <message>
        <source>Files of the older set that were removed: %1</source>
        <translation>Entfernte Dateien des älteren Satzes: %1</translation>
    </message>
    <message>
        <source>The class has no record of these variants.</source>
        <translation>Diese Varianten wurden nicht bei der Klasse vermerkt.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>Zeit (min)</translation>
    </message>
    <message>
        <source>Neighbours in the list get other numbers, and the options in another order. The same set gives the same sheets again.</source>
        <translation>Nachbarn in der Liste erhalten andere Zahlen und anders geordnete Antworten. Derselbe Satz ergibt wieder dieselben Blätter.</translation>
    </message>
    <message>
        <source>This folder has a set of the same name, with files such as %1. Replace it? Its key and all its sheets will be gone.</source>
        <translation>In diesem Ordner liegt ein Satz gleichen Namens, etwa die Datei %1. Ersetzen? Seine Lösungen und alle seine Blätter gehen dabei verloren.</translation>
    </message>
    <message>
        <source>Open calls</source>
        <translation>Offene Aufrufe</translation>
    </message>
    <message>
        <source>Mean of the run</source>
        <translation>Mittel des Laufs</translation>
    </message>
    <message>
        <source>Utilisation: %1 ÷ %2 = %3. Mean wait so far: %4.</source>
        <translation>Auslastung = %1 : %2 = %3. Mittlere Wartezeit bisher: %4.</translation>
    </message>
    <message>
        <source>This is the stage of the last step.</source>
        <translation>Das ist die Bühne des letzten Schritts.</translation>
    </message>
    <message>
        <source>This picture does not follow your code. What the code does shows in its output.</source>
        <translation>Dieses Bild folgt Ihrem Code nicht. Was der Code tut, zeigt seine Ausgabe.</translation>
    </message>
    <message>
        <source>Its number is missing</source>
        <translation>Die Nummer fehlt</translation>
    </message>
    <message>
        <source>The work failed</source>
        <translation>Die Bearbeitung schlug fehl</translation>
    </message>
    <message>
        <source>The producer&apos;s records have it as no. %1. Enter that number.</source>
        <translation>Beim Producer ist die Nachricht als Nr. %1 verzeichnet. Geben Sie diese Nummer ein.</translation>
    </message>
    <message>
        <source>Enter the missing number.</source>
        <translation>Geben Sie die fehlende Nummer ein.</translation>
    </message>
    <message>
        <source>Enter a whole number from 1 to %1.</source>
        <translation>Geben Sie eine ganze Zahl von 1 bis %1 ein.</translation>
    </message>
    <message>
        <source>%1 is not its number.</source>
        <translation>%1 ist nicht die richtige Nummer.</translation>
    </message>
    <message>
        <source>The missing number</source>
        <translation>Die fehlende Nummer</translation>
    </message>
    <message>
        <source>Calls on hold or being served</source>
        <translation>Wartende und laufende Aufrufe</translation>
    </message>
    <message>
        <source>This worker has left.</source>
        <translation>Dieser Worker ist gegangen.</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>Worker %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>many runs of a scenario, not a program</comment>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>none waiting, room for %1</source>
        <translation>nichts wartet, Platz für %1</translation>
    </message>
    <message>
        <source>none waiting</source>
        <translation>nichts wartet</translation>
    </message>
    <message>
        <source>More workers start. There are now %1.</source>
        <translation>Weitere Worker beginnen. Jetzt sind es %1.</translation>
    </message>
    <message>
        <source>No. %1 waits for a free worker.</source>
        <translation>Nr. %1 wartet auf einen freien Worker.</translation>
    </message>
    <message>
        <source>Worker %1 takes no. %2.</source>
        <translation>Worker %1 nimmt Nr. %2.</translation>
    </message>
    <message>
        <source>Worker %1 has finished no. %2.</source>
        <translation>Worker %1 hat Nr. %2 erledigt.</translation>
    </message>
    <message>
        <source>Worker %1 recognises no. %2 as done.</source>
        <translation>Worker %1 erkennt Nr. %2 als erledigt.</translation>
    </message>
    <message>
        <source>Worker %1 does no. %2 a second time!</source>
        <translation>Worker %1 bearbeitet Nr. %2 ein zweites Mal!</translation>
    </message>
    <message>
        <source>Worker %1 crashes.</source>
        <translation>Worker %1 stürzt ab.</translation>
    </message>
    <message>
        <source>Worker %1 starts.</source>
        <translation>Worker %1 beginnt.</translation>
    </message>
    <message>
        <source>Worker %1 finishes and then leaves.</source>
        <translation>Worker %1 arbeitet zu Ende und geht dann.</translation>
    </message>
    <message>
        <source>Worker %1 leaves.</source>
        <translation>Worker %1 geht.</translation>
    </message>
    <message>
        <source>The dispatcher wakes worker %1.</source>
        <translation>Der Dispatcher weckt Worker %1.</translation>
    </message>
    <message>
        <source>Outage! All work stands still.</source>
        <translation>Ausfall! Die Arbeit steht still.</translation>
    </message>
    <message>
        <source>The outage is over. The work goes on.</source>
        <translation>Der Ausfall ist vorbei. Die Arbeit geht weiter.</translation>
    </message>
    <message>
        <source>Each worker now manages %1 a minute.</source>
        <translation>Jeder Worker schafft jetzt %1 pro Minute.</translation>
    </message>
    <message>
        <source>The class is the scheduler. Which move comes first?</source>
        <translation>Die Klasse ist der Scheduler. Welcher Zug kommt zuerst?</translation>
    </message>
    <message>
        <source>Other view</source>
        <translation>Andere Ansicht</translation>
    </message>
    <message>
        <source>Try another cure</source>
        <translation>Andere Abhilfe testen</translation>
    </message>
    <message>
        <source>Next makes the best move, and then shows the right cure.</source>
        <translation>„Weiter“ macht den besten Zug und zeigt danach die richtige Abhilfe.</translation>
    </message>
    <message>
        <source>This exercise has changed. Your earlier answers are kept for your hand-in.</source>
        <translation>Diese Aufgabe wurde geändert. Ihre früheren Antworten bleiben für Ihre Abgabe erhalten.</translation>
    </message>
    <message>
        <source>Once you open the solution, this exercise earns no more points in a hand-in, not with new numbers either.</source>
        <translation>Sobald Sie die Lösung öffnen, bringt diese Aufgabe in einer Abgabe keine weiteren Punkte, auch nicht mit neuen Zahlen.</translation>
    </message>
    <message>
        <source>Open the solution</source>
        <translation>Lösung öffnen</translation>
    </message>
    <message>
        <source>File unreadable</source>
        <translation>Datei unlesbar</translation>
    </message>
    <message>
        <source>Not marked: it answers another version of this exercise</source>
        <translation>Nicht bewertet: Die Antwort gehört zu einer anderen Fassung dieser Aufgabe</translation>
    </message>
    <message>
        <source>Marked against the version that was answered</source>
        <translation>Nach der beantworteten Fassung bewertet</translation>
    </message>
    <message>
        <source>Not saved: at least 0, at most %1</source>
        <translation>Nicht gespeichert: mindestens 0, höchstens %1</translation>
    </message>
    <message>
        <source>The first try was a prediction, and costs nothing: the final result counts.</source>
        <translation>Der erste Versuch war eine Vorhersage und kostet nichts: Es zählt das Endergebnis.</translation>
    </message>
    <message>
        <source>Exercises in a version that this computer does not have: %1. There is no grade until you give points for them.</source>
        <translation>Aufgaben in einer Fassung, die dieser Computer nicht hat: %1. Eine Note gibt es erst, wenn Sie dafür Punkte vergeben.</translation>
    </message>
    <message>
        <source>Another number gives other variants (1 by default, random for a test)</source>
        <translation>Eine andere Zahl ergibt andere Varianten (Standard: 1, bei einem Test zufällig)</translation>
    </message>
    <message>
        <source>To write the same test again, add %1. Keep that number from the students.</source>
        <translation>Mit %1 erhalten Sie denselben Test noch einmal. Halten Sie diese Zahl vor der Klasse geheim.</translation>
    </message>
    <message>
        <source>Left out, as their runs cannot be worked out on paper: %1</source>
        <translation>Ausgelassen, weil sich der Lauf nicht auf Papier berechnen lässt: %1</translation>
    </message>
    <message>
        <source>Draw the backlog over time, with one line for each row.</source>
        <translation>Zeichnen Sie den Verlauf des Rückstaus, mit einer Linie für jede Zeile.</translation>
    </message>
    <message>
        <source>%1 is in the list more than once. Add an initial, so that their sheets can be told apart.</source>
        <translation>%1 steht mehrmals in der Liste. Ergänzen Sie eine Initiale, damit sich die Blätter unterscheiden lassen.</translation>
    </message>
    <message>
        <source>The numbers vary on sheets and with “New numbers”</source>
        <translation>Die Zahlen wechseln auf Blättern und mit „Neue Zahlen“</translation>
    </message>
    <message>
        <source>%1 that are broken</source>
        <translation>%1 mit Defekt</translation>
    </message>
    <message>
        <source>Line %1 is left out, as it holds no name.</source>
        <translation>Zeile %1 wird ausgelassen, weil sie keinen Namen enthält.</translation>
    </message>
    <message>
        <source>Lines %1 are left out, as they hold no name.</source>
        <translation>Die Zeilen %1 werden ausgelassen, weil sie keinen Namen enthalten.</translation>
    </message>
    <message>
        <source>%1 is open in another program. Close it there and try again, or choose another name.</source>
        <translation>%1 ist in einem anderen Programm geöffnet. Schließen Sie die Datei dort und versuchen Sie es erneut, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be written: Windows keeps this name for a device. Choose another name.</source>
        <translation>%1 kann nicht geschrieben werden: Windows reserviert diesen Namen für ein Gerät. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Use these numbers</source>
        <translation>Diese Zahlen verwenden</translation>
    </message>
    <message>
        <source>Sheet 1, as an example:</source>
        <translation>Blatt 1 als Beispiel:</translation>
    </message>
    <message>
        <source>For a table, each line lists one of its columns, from the top.</source>
        <translation>Bei einer Tabelle nennt jede Zeile eine ihrer Spalten, von oben nach unten.</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alle Blätter</translation>
    </message>
    <message>
        <source>Sheets filled in</source>
        <translation>Ausgefüllte Blätter</translation>
    </message>
    <message>
        <source>Other files: %1</source>
        <translation>Andere Dateien: %1</translation>
    </message>
    <message>
        <source>Left out, as they are not hand-ins: %1</source>
        <translation>Ausgelassen, da es keine Abgaben sind: %1</translation>
    </message>
    <message>
        <source>From a spreadsheet, copy the cells or save them as “CSV UTF-8”.</source>
        <translation>Kopieren Sie die Zellen aus der Tabellenkalkulation oder speichern Sie sie als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>A class list puts names on sheets, and shows who has not handed in.</source>
        <translation>Mit einer Klassenliste stehen Namen auf den Blättern, und Sie sehen, wer nicht abgegeben hat.</translation>
    </message>
    <message>
        <source>Only the run gives this answer, so it stays off sheets, tests and Moodle. For those, choose one of the first three kinds.</source>
        <translation>Die Antwort ergibt sich erst aus dem Lauf. Für Arbeitsblätter, Tests und Moodle eignet sich die Aufgabe daher nicht. Wählen Sie dafür eine der ersten drei Arten.</translation>
    </message>
    <message>
        <source>An outage of %1</source>
        <translation>Ein Ausfall von %1</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Nach %1: %2</translation>
    </message>
    <message>
        <source>Give %1 to your students. They choose “Open a lesson…” on their start page, or drop the file on the window.</source>
        <translation>Geben Sie %1 an Ihre Klasse weiter. Die Lernenden wählen auf der Startseite „Lektion öffnen…“ oder ziehen die Datei ins Fenster.</translation>
    </message>
    <message>
        <source>Exercises that count: %1 of %2</source>
        <translation>Gewertete Aufgaben: %1 von %2</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Wählen Sie eine Lektion</translation>
    </message>
    <message>
        <source>Let the class answer on phones</source>
        <translation>Klasse am Handy antworten lassen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>→ goes on · Esc leaves</source>
        <translation>→ blättert vor · Esc beendet</translation>
    </message>
    <message>
        <source>Space plays · Esc leaves</source>
        <translation>Leertaste startet · Esc beendet</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Class lists…</source>
        <translation>Klassenlisten…</translation>
    </message>
    <message>
        <source>Make a lesson or exercise…</source>
        <translation>Lektion oder Aufgabe erstellen…</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>A test starts with a random set, so that no student can print its key.</source>
        <translation>Ein Test beginnt mit einem zufälligen Satz, damit niemand in der Klasse die Lösungen drucken kann.</translation>
    </message>
    <message>
        <source>%1, in the whole run</source>
        <translation>%1 im ganzen Lauf</translation>
    </message>
    <message>
        <source>Hand-overs to another thread</source>
        <translation>Übergaben an einen anderen Thread</translation>
    </message>
    <message>
        <source>Wake-ups for an event</source>
        <translation>Weckvorgänge für ein Ereignis</translation>
    </message>
    <message>
        <source>Wake-ups to promote a follower</source>
        <translation>Weckvorgänge für eine Beförderung</translation>
    </message>
    <message>
        <source>Typical latency (median)</source>
        <translation>Typische Latenz (Median)</translation>
    </message>
    <message>
        <source>Latency of the slowest 1%</source>
        <translation>Latenz des langsamsten Prozents</translation>
    </message>
    <message>
        <source>In this run, %1 had the shorter typical latency, and %2 the shorter one for the slowest 1%.</source>
        <translation>Im typischen Fall war diesmal „%1“ schneller, beim langsamsten Prozent „%2“.</translation>
    </message>
    <message>
        <source>The latency runs from an arrival until a free taxi starts. It was measured on real threads, for the arrivals that found a taxi free: %1. It varies, so measure again.</source>
        <translation>Die Latenz ist die Zeit von der Ankunft bis zur Abfahrt eines freien Taxis. Gemessen wurde mit echten Threads, und nur wenn ein Taxi frei war (Ankünfte: %1). Die Werte schwanken, messen Sie also noch einmal.</translation>
    </message>
    <message>
        <source>%1: fewer</source>
        <translation>%1: weniger</translation>
    </message>
    <message>
        <source>Open in a PDF viewer</source>
        <translation>In PDF-Programm öffnen</translation>
    </message>
    <message>
        <source>Back to where you were</source>
        <translation>Zurück zur vorigen Stelle</translation>
    </message>
    <message>
        <source>Manual for teachers</source>
        <translation>Handbuch für Lehrkräfte</translation>
    </message>
    <message>
        <source>If no viewer opens, save the PDF instead.</source>
        <translation>Falls sich kein Programm öffnet, speichern Sie das PDF stattdessen.</translation>
    </message>
    <message>
        <source>No PDF viewer was found. Save the PDF instead.</source>
        <translation>Kein PDF-Programm gefunden. Speichern Sie das PDF stattdessen.</translation>
    </message>
    <message>
        <source>waits; moves an order to the processing list</source>
        <translation>wartet; verschiebt in die Bearbeitungsliste</translation>
    </message>
    <message>
        <source>Where Redis is not installed, QueueLab uses a stand-in of its own.</source>
        <translation>Ist Redis nicht installiert, übernimmt der Redis-Ersatz von QueueLab.</translation>
    </message>
    <message>
        <source>Stand-in, not a real Redis</source>
        <translation>Ersatz, kein echtes Redis</translation>
    </message>
    <message>
        <source>On Windows, QueueLab cannot use a Unix socket. Write the address as %1.</source>
        <translation>Unter Windows kann QueueLab keinen Unix-Socket nutzen. Schreiben Sie die Adresse als %1.</translation>
    </message>
    <message>
        <source>%1 is set to “%2”. Set it to %3 or %4, or remove it.</source>
        <translation>%1 hat den Wert „%2“. Setzen Sie die Variable auf %3 oder %4 oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>There is no Redis for Windows, so host the class from a Linux computer. Students can join it from Windows.</source>
        <translation>Für Windows gibt es Redis nicht. Starten Sie das Klassen-Redis daher auf einem Linux-Computer. Die Lernenden können auch unter Windows beitreten.</translation>
    </message>
    <message>
        <source>This server is QueueLab&apos;s stand-in, not a real Redis.</source>
        <translation>Dieser Server ist der Redis-Ersatz von QueueLab, kein echtes Redis.</translation>
    </message>
    <message>
        <source>Run on the stand-in</source>
        <translation>Lauf mit Redis-Ersatz</translation>
    </message>
    <message>
        <source>Theme and text size</source>
        <translation>Design und Textgröße</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>The Redis class cannot start</source>
        <translation>Das Klassen-Redis lässt sich nicht starten</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Lehrkraft</translation>
    </message>
    <message>
        <source>Orders are paused</source>
        <translation>Bestellungen angehalten</translation>
    </message>
    <message>
        <source>No orders yet. Press Play to send them at the rate under “Orders / min”.</source>
        <translation>Noch keine Bestellungen. „Start“ schickt so viele, wie „Bestellungen / min“ angibt.</translation>
    </message>
    <message>
        <source>Tick the exercises that count. Guesses at what a run will show earn no points, and are not listed.</source>
        <translation>Kreuzen Sie die Aufgaben an, die zählen. Fragen, bei denen man den Ausgang eines Laufs nur schätzt, bringen keine Punkte und fehlen hier.</translation>
    </message>
    <message>
        <source>Print “%1”, on one side or both. The answers are in “%2”. Each sheet is also there as a file of its own.</source>
        <translation>Drucken Sie „%1“, ein- oder beidseitig. Die Lösungen stehen in „%2“. Jedes Blatt liegt auch als eigene Datei vor.</translation>
    </message>
    <message>
        <source>This needs the program Redis on this computer.</source>
        <translation>Dafür muss das Programm Redis auf diesem Computer installiert sein.</translation>
    </message>
    <message>
        <source>Thread: system id %1</source>
        <translation>Thread: System-ID %1</translation>
    </message>
    <message>
        <source>When you run this step, QueueLab starts a server and shows its commands here.</source>
        <translation>Wenn Sie diesen Schritt ausführen, startet QueueLab einen Server und zeigt hier seine Befehle.</translation>
    </message>
    <message>
        <source>Your code is driving the taxis, on real threads and a stand-in for Redis.</source>
        <translation>Ihr Code steuert die Taxis mit echten Threads und dem Redis-Ersatz.</translation>
    </message>
    <message>
        <source>Invoice service · %1 / min</source>
        <translation>Rechnungsdienst · %1 / min</translation>
    </message>
    <message>
        <source>The run is over. Invoices: %1. Longest wait: %2.</source>
        <translation>Der Lauf ist zu Ende. Rechnungen: %1. Längste Wartezeit: %2.</translation>
    </message>
    <message>
        <source>Line %1 only names “%2”. To call it, write “%2()”.</source>
        <translation>In Zeile %1 steht nur der Name „%2“. Für einen Aufruf schreiben Sie „%2()“.</translation>
    </message>
    <message>
        <source>Worker %1 becomes the leader.</source>
        <translation>Worker %1 wird Leader.</translation>
    </message>
    <message>
        <source>Worker %1 goes to sleep.</source>
        <translation>Worker %1 legt sich schlafen.</translation>
    </message>
    <message>
        <source>Worker %1 becomes a follower and sleeps.</source>
        <translation>Worker %1 wird Follower und schläft.</translation>
    </message>
    <message>
        <source>%1 finds a ready handle and suspends it.</source>
        <translation>%1 findet ein bereites Handle und sperrt es.</translation>
    </message>
    <message>
        <source>%1 finds a ready handle.</source>
        <translation>%1 findet ein bereites Handle.</translation>
    </message>
    <message>
        <source>%1 resumes the handle and sets out.</source>
        <translation>%1 gibt das Handle wieder frei und fährt los.</translation>
    </message>
    <message>
        <source>%1 sets out.</source>
        <translation>%1 fährt los.</translation>
    </message>
    <message>
        <source>%1 finds no follower to promote. Now nobody leads.</source>
        <translation>%1 findet keinen Follower zum Befördern. Jetzt gibt es keinen Leader.</translation>
    </message>
    <message>
        <source>Worker %1 promotes worker %2 to leader.</source>
        <translation>Worker %1 befördert Worker %2 zum Leader.</translation>
    </message>
    <message>
        <source>%1 sees that there is a leader, and decides to follow.</source>
        <translation>%1 sieht, dass es einen Leader gibt, und will Follower werden.</translation>
    </message>
    <message>
        <source>Manual for students</source>
        <translation>Handbuch für Lernende</translation>
    </message>
</context>
</TS>
