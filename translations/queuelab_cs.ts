<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs_CZ" sourcelanguage="en">
<context>
    <name>ql::Text</name>
    <message>
        <source>%1 holds no .toml file.</source>
        <translation>%1 neobsahuje žádný soubor .toml.</translation>
    </message>
    <message>
        <source>As it is, only the window can show it.</source>
        <translation>V této podobě ho lze zobrazit jen v okně.</translation>
    </message>
    <message>
        <source>%1: no mistakes</source>
        <translation>%1: bez chyb</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 nemůže být %2.</translation>
    </message>
    <message>
        <source>Use a decimal point, not a comma.</source>
        <translation>Použijte desetinnou tečku, ne čárku.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Volby</translation>
    </message>
    <message>
        <source>QueueLab teaches message queues and the Leader/Followers thread pool. With no command, it opens its window.</source>
        <translation>QueueLab vysvětluje fronty zpráv a thread pool podle vzoru Leader/Followers. Bez příkazu otevře své okno.</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Zobrazit tuto nápovědu</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Zobrazit verzi</translation>
    </message>
    <message>
        <source>The language. It never changes CSV or JSON</source>
        <translation>Jazyk. Na CSV ani JSON nemá vliv</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Příkazy</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Použití</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumenty</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(povinné)</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Chybí %1.</translation>
    </message>
    <message>
        <source>Not understood: %1</source>
        <translation>Nerozpoznáno: %1</translation>
    </message>
    <message>
        <source>%1 takes exactly one value.</source>
        <translation>%1 vyžaduje právě jednu hodnotu.</translation>
    </message>
    <message>
        <source>See queuelab --help.</source>
        <translation>Viz queuelab --help.</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output.</source>
        <translation>Výsledek nelze zapsat na standardní výstup.</translation>
    </message>
    <message>
        <source>There is not enough memory for this run.</source>
        <translation>Na tento běh není dost paměti.</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>Složku nelze vytvořit.</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minuta</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nové</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hotové</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Nevyřízené</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Pokusy</translation>
    </message>
    <message>
        <source>Duplicate deliveries</source>
        <translation>Duplicitní doručení</translation>
    </message>
    <message>
        <source>Billed twice</source>
        <translation>Účtováno dvakrát</translation>
    </message>
    <message>
        <source>Lost revenue</source>
        <translation>Ušlé tržby</translation>
    </message>
    <message>
        <source>That would overwrite the scenario.</source>
        <translation>Tím by se scénář přepsal.</translation>
    </message>
    <message>
        <source>--speed applies only to --engine live. This run does not wait for the clock.</source>
        <translation>--speed platí jen pro --engine live. Tento běh se skutečným časem neřídí.</translation>
    </message>
    <message>
        <source>It must be a width and a height from 320x200 to 7680x4320.</source>
        <translation>Zadejte šířku a výšku od 320x200 do 7680x4320.</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot be varied over a range.</source>
        <translation>%1 není číslo, a proto ho nelze měnit v rozsahu.</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1 (s)</translation>
    </message>
    <message>
        <source>Write it like workers.count=1..8 or workers.failure=0..0.5:0.1.</source>
        <translation>Napište například workers.count=1..8 nebo workers.failure=0..0.5:0.1.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands in queuelab --help work without one.</source>
        <translation>Okno nelze otevřít, protože není k dispozici displej. Příkazy z queuelab --help ho nepotřebují.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Minute %1</source>
        <translation>%1. minuta</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>tento běh</translation>
    </message>
    <message>
        <source>end of a minute</source>
        <translation>konec minuty</translation>
    </message>
    <message>
        <source>Orders a minute</source>
        <translation>Objednávky za minutu</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Průměrné čekání</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Nejdelší čekání</translation>
    </message>
    <message>
        <source>mean with 95% confidence interval</source>
        <translation>průměr s 95% intervalem spolehlivosti</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Příklady</translation>
    </message>
    <message>
        <source>Keyboard shortcuts and version</source>
        <translation>Klávesové zkratky a verze</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Spustit nebo pozastavit</translation>
    </message>
    <message>
        <source>Step forward or back</source>
        <translation>Krok vpřed nebo zpět</translation>
    </message>
    <message>
        <source>Faster or slower</source>
        <translation>Rychleji nebo pomaleji</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od začátku</translation>
    </message>
    <message>
        <source>More or fewer orders</source>
        <translation>Více nebo méně objednávek</translation>
    </message>
    <message>
        <source>More or fewer workers</source>
        <translation>Více nebo méně workerů</translation>
    </message>
    <message>
        <source>Faster or slower workers</source>
        <translation>Rychlejší nebo pomalejší workery</translation>
    </message>
    <message>
        <source>Broken order</source>
        <translation>Vadná objednávka</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>Výpadek</translation>
    </message>
    <message>
        <source>Crash a worker</source>
        <translation>Pád workeru</translation>
    </message>
    <message>
        <source>Start a rush</source>
        <translation>Nápor</translation>
    </message>
    <message>
        <source>Open the latest invoice</source>
        <translation>Otevřít poslední fakturu</translation>
    </message>
    <message>
        <source>QueueLab %1. The translations were written by a language model.</source>
        <translation>QueueLab %1. Překlady napsal jazykový model.</translation>
    </message>
    <message>
        <source>Is %1 one number or two? Write a decimal point, or a space after the comma.</source>
        <translation>Je %1 jedno číslo, nebo dvě? Použijte desetinnou tečku, nebo za čárkou udělejte mezeru.</translation>
    </message>
    <message>
        <source>%1 is not a number of orders.</source>
        <translation>%1 není počet objednávek.</translation>
    </message>
    <message>
        <source>Outage lasting</source>
        <translation>Výpadek v délce</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Workery</translation>
    </message>
    <message>
        <source>Invoices a minute per worker</source>
        <translation>Faktury za minutu na worker</translation>
    </message>
    <message>
        <source>Broken orders</source>
        <translation>Vadné objednávky</translation>
    </message>
    <message>
        <source>Rush of extra orders</source>
        <translation>Nápor objednávek navíc</translation>
    </message>
    <message>
        <source>Crash taxi number</source>
        <translation>Pád taxi číslo</translation>
    </message>
    <message>
        <source>Remove taxi number</source>
        <translation>Odebrat taxi číslo</translation>
    </message>
    <message>
        <source>Timed events</source>
        <translation>Plánované události</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Událost</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Přidat</translation>
    </message>
    <message>
        <source>Remove the selected</source>
        <translation>Odebrat vybrané</translation>
    </message>
    <message>
        <source>These happen by themselves at a set time. What you do during a run is added here too.</source>
        <translation>Tyto události nastanou samy v určený čas. Přidává se sem i to, co uděláte za běhu.</translation>
    </message>
    <message>
        <source>Settings of this scenario</source>
        <translation>Nastavení tohoto scénáře</translation>
    </message>
    <message>
        <source>Restart with these settings</source>
        <translation>Začít znovu s tímto nastavením</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Shown at the top of the window.</source>
        <translation>Zobrazuje se v okně nahoře.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Popis</translation>
    </message>
    <message>
        <source>Shown under the stage before the run starts.</source>
        <translation>Zobrazuje se pod scénou před spuštěním.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>zapnuto</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Faktura</translation>
    </message>
    <message>
        <source>QueueLab delivery service</source>
        <translation>Rozvoz jídla QueueLab</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Objednávka %1</translation>
    </message>
    <message>
        <source>Made by taxi %1. A teaching example, not a real invoice.</source>
        <translation>Vystavilo taxi %1. Výukový příklad, nejde o skutečnou fakturu.</translation>
    </message>
    <message>
        <source>Dish</source>
        <translation>Jídlo</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Množství</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Částka</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Celkem</translation>
    </message>
    <message>
        <source>Thank you, and enjoy your meal!</source>
        <translation>Děkujeme a dobrou chuť!</translation>
    </message>
    <message>
        <source>Pizza margherita</source>
        <translation>Pizza Margherita</translation>
    </message>
    <message>
        <source>Fried noodles</source>
        <translation>Smažené nudle</translation>
    </message>
    <message>
        <source>Vegetable curry</source>
        <translation>Zeleninové kari</translation>
    </message>
    <message>
        <source>Dumplings</source>
        <translation>Plněné knedlíčky</translation>
    </message>
    <message>
        <source>Mixed salad</source>
        <translation>Míchaný salát</translation>
    </message>
    <message>
        <source>Tomato soup</source>
        <translation>Rajčatová polévka</translation>
    </message>
    <message>
        <source>Apple strudel</source>
        <translation>Jablečný závin</translation>
    </message>
    <message>
        <source>Lemonade</source>
        <translation>Limonáda</translation>
    </message>
    <message>
        <source>The PDF cannot be opened.</source>
        <translation>PDF nelze otevřít.</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Připnout tento běh</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>Odepnout %1</translation>
    </message>
    <message>
        <source>The figures cover each whole run.</source>
        <translation>Údaje platí vždy pro celý běh.</translation>
    </message>
    <message>
        <source>run before</source>
        <translation>předchozí běh</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Běh %1</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Ztráty</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Srovnání</translation>
    </message>
    <message>
        <source>All settings…</source>
        <translation>Všechna nastavení…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Více</translation>
    </message>
    <message>
        <source>Each / min</source>
        <translation>Na worker/min</translation>
    </message>
    <message>
        <source>No worker is left to crash.</source>
        <translation>Nezbývá žádný worker, který by mohl spadnout.</translation>
    </message>
    <message>
        <source>End the outage</source>
        <translation>Ukončit výpadek</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s), the last at %1</source>
        <translation>
            <numerusform>%Ln pokus, čas %1</numerusform>
            <numerusform>%Ln pokusy, naposledy %1</numerusform>
            <numerusform>%Ln pokusů, naposledy %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation>Nedoručené zprávy</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Vybrat vše</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Zahodit</translation>
    </message>
    <message>
        <source>Repair and send again</source>
        <translation>Opravit a poslat znovu</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Poslat znovu</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>Číslo objednávky</translation>
    </message>
    <message>
        <source>An order number is a whole number from 1 to %1.</source>
        <translation>Číslo objednávky je celé číslo od 1 do %1.</translation>
    </message>
    <message>
        <source>Jump to</source>
        <translation>Přejít na</translation>
    </message>
    <message>
        <source>Next dead letter</source>
        <translation>Další nedoručená zpráva</translation>
    </message>
    <message>
        <source>Previous dead letter</source>
        <translation>Předchozí nedoručená zpráva</translation>
    </message>
    <message>
        <source>Next change of leader</source>
        <translation>Další změna vůdce</translation>
    </message>
    <message>
        <source>Previous change of leader</source>
        <translation>Předchozí změna vůdce</translation>
    </message>
    <message>
        <source>Next failed attempt</source>
        <translation>Další neúspěšný pokus</translation>
    </message>
    <message>
        <source>Previous failed attempt</source>
        <translation>Předchozí neúspěšný pokus</translation>
    </message>
    <message>
        <source>Next crash</source>
        <translation>Další pád</translation>
    </message>
    <message>
        <source>Previous crash</source>
        <translation>Předchozí pád</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabulka</translation>
    </message>
    <message>
        <source>In and out</source>
        <translation>Přítok a odtok</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Čekání</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Co kdyby</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>already seen</source>
        <translation>už přehráno</translation>
    </message>
    <message>
        <source>with a queue</source>
        <translation>s frontou</translation>
    </message>
    <message>
        <source>Crashed, and waiting to restart</source>
        <translation>Spadlo a čeká na restart</translation>
    </message>
    <message>
        <source>Processing order %1: %2 done</source>
        <translation>Zpracovává objednávku %1: hotovo %2</translation>
    </message>
    <message>
        <source>Follower: asleep, number %1 in the rank</source>
        <translation>Následovník: spí, %1. v pořadí</translation>
    </message>
    <message>
        <source>This taxi has left.</source>
        <translation>Toto taxi už odjelo.</translation>
    </message>
    <message>
        <source>Utilisation: %1</source>
        <translation>Vytížení: %1</translation>
    </message>
    <message>
        <source>Thread: taxi-%1, system id %2</source>
        <translation>Vlákno: taxi-%1, systémové ID %2</translation>
    </message>
    <message>
        <source>Order %1 · message %2 · %3</source>
        <translation>Objednávka %1 · zpráva %2 · %3</translation>
    </message>
    <message>
        <source>Taxi %1</source>
        <translation>Taxi %1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Od</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Scéna</translation>
    </message>
    <message>
        <source>Press Play to start.</source>
        <translation>Stiskněte Spustit.</translation>
    </message>
    <message>
        <source>There is no invoice yet.</source>
        <translation>Zatím není žádná faktura.</translation>
    </message>
    <message>
        <source>from</source>
        <translation>od</translation>
    </message>
    <message>
        <source>to</source>
        <translation>do</translation>
    </message>
    <message>
        <source>step</source>
        <translation>krok</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>běhy</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>Měněné nastavení</translation>
    </message>
    <message>
        <source>Figure to show</source>
        <translation>Zobrazený ukazatel</translation>
    </message>
    <message>
        <source>Choose a setting and a range. The scenario runs once for each value and each seed. Its timed actions still apply.</source>
        <translation>Zvolte nastavení a rozsah. Scénář proběhne pro každou hodnotu několikrát, pokaždé s jiným semínkem náhody. Plánované události platí dál.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Spustit</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Časová osa</translation>
    </message>
    <message>
        <source>Drag to any moment. Whatever you change there starts a new branch.</source>
        <translation>Přetáhněte na libovolný okamžik. Každou změnou tam vznikne nová větev.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Krok zpět</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Krok vpřed</translation>
    </message>
    <message>
        <source>Speed (+ and -)</source>
        <translation>Rychlost (+ a -)</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pozastaveno</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>konec</translation>
    </message>
    <message>
        <source>looking back</source>
        <translation>minulost</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pozastavit</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spustit</translation>
    </message>
    <message>
        <source>%1 on hold, for %2 at most</source>
        <translation>čekající hosté: %1, limit %2</translation>
    </message>
    <message>
        <source>empty, with room for %1</source>
        <translation>prázdná, volná místa: %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>prázdná</translation>
    </message>
    <message>
        <source>%1 of %2 places taken</source>
        <translation>obsazeno %1 z %2</translation>
    </message>
    <message>
        <source>full: %1 of %2 places taken</source>
        <translation>plná: obsazeno %1 z %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting, the first for %1</source>
        <translation>
            <numerusform>%Ln čeká, už %1</numerusform>
            <numerusform>%Ln čekají, první už %1</numerusform>
            <numerusform>%Ln čeká, první už %1</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>žádné</translation>
    </message>
    <message>
        <source>%1, the next in %2</source>
        <translation>%1, další za %2</translation>
    </message>
    <message>
        <source>lease ends in %1</source>
        <translation>lhůta končí za %1</translation>
    </message>
    <message>
        <source>attempt %1 of %2 in %3</source>
        <translation>pokus %1 z %2 za %3</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>Žádné workery</translation>
    </message>
    <message>
        <source>Leader: %1 · Followers: %2 · Processing: %3</source>
        <translation>Vůdce: %1 · následovníci: %2 · zpracovávají: %3</translation>
    </message>
    <message>
        <source>Taxi rank · the thread pool</source>
        <translation>Stanoviště taxi · thread pool</translation>
    </message>
    <message>
        <source>Taxi rank · all away, no leader</source>
        <translation>Stanoviště taxi · všechna pryč, bez vůdce</translation>
    </message>
    <message>
        <source>rejected: %1</source>
        <translation>odmítnuto: %1</translation>
    </message>
    <message>
        <source>expired: %1</source>
        <translation>vypršelo: %1</translation>
    </message>
    <message>
        <source>lost: %1</source>
        <translation>ztraceno: %1</translation>
    </message>
    <message>
        <source>lost revenue</source>
        <translation>ušlé tržby</translation>
    </message>
    <message>
        <source>Outage · the invoice service is down</source>
        <translation>Výpadek · fakturační služba nefunguje</translation>
    </message>
    <message>
        <source>Invoice service · %1 a minute each</source>
        <translation>Fakturační služba · každé taxi %1 za minutu</translation>
    </message>
    <message>
        <source>producer</source>
        <translation>producent</translation>
    </message>
    <message numerus="yes">
        <source>%Ln PDF(s)</source>
        <translation>
            <numerusform>%Ln PDF</numerusform>
            <numerusform>%Ln PDF</numerusform>
            <numerusform>%Ln PDF</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 / min</source>
        <translation>%1 / min</translation>
    </message>
    <message>
        <source>held back: %1</source>
        <translation>zadrženo: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s)</source>
        <translation>
            <numerusform>%Ln objednávka</numerusform>
            <numerusform>%Ln objednávky</numerusform>
            <numerusform>%Ln objednávek</numerusform>
        </translation>
    </message>
    <message>
        <source>billed twice: %1</source>
        <translation>účtováno dvakrát: %1</translation>
    </message>
    <message>
        <source>duplicates caught: %1</source>
        <translation>zachycené duplikáty: %1</translation>
    </message>
    <message>
        <source>The backlog is empty. Invoices: %1. Longest wait: %2.</source>
        <translation>Vše je vyřízeno. Faktury: %1. Nejdelší čekání: %2.</translation>
    </message>
    <message>
        <source>Time is up with a backlog of %1. Longest wait: %2.</source>
        <translation>Čas vypršel. Nevyřízené zprávy: %1. Nejdelší čekání: %2.</translation>
    </message>
    <message>
        <source>More taxis start work. There are now %1.</source>
        <translation>Do práce nastupují další taxi. Celkem: %1.</translation>
    </message>
    <message>
        <source>Taxi %1 hands the lead to taxi %2 and takes order %3.</source>
        <translation>Taxi %1 předává roli vůdce taxi %2 a bere objednávku %3.</translation>
    </message>
    <message>
        <source>Taxi %1 takes order %2. No follower is free, so nobody leads.</source>
        <translation>Taxi %1 bere objednávku %2. Žádný následovník není volný, takže vůdce teď chybí.</translation>
    </message>
    <message>
        <source>Taxi %1 has delivered the invoice for order %2. It is the first back, so it leads.</source>
        <translation>Taxi %1 doručilo fakturu k objednávce %2. Vrátilo se první, a proto je vůdcem.</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>spadlo</translation>
    </message>
    <message>
        <source>last trip</source>
        <translation>poslední jízda</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>Zpracovávání</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>pracuje</translation>
    </message>
    <message>
        <source>free</source>
        <translation>volné</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Vůdce</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>Následovník</translation>
    </message>
    <message>
        <source>Delivery app</source>
        <translation>Aplikace</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Fronta</translation>
    </message>
    <message>
        <source>No queue: direct calls</source>
        <translation>Bez fronty: přímé volání</translation>
    </message>
    <message>
        <source>Invoices</source>
        <translation>Faktury</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>Opakovaný pokus</translation>
    </message>
    <message>
        <source>Order %1 times out: the guest gives up, and the sale is lost.</source>
        <translation>Objednávce %1 vypršel časový limit: host to vzdává a tržba je pryč.</translation>
    </message>
    <message>
        <source>The queue is full and refuses order %1.</source>
        <translation>Fronta je plná a odmítá objednávku %1.</translation>
    </message>
    <message>
        <source>The queue is full and drops its oldest order, %1.</source>
        <translation>Fronta je plná a zahazuje nejstarší objednávku (%1).</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 at order %3 fails.</source>
        <translation>Pokus %1 z %2 u objednávky %3 selhal.</translation>
    </message>
    <message>
        <source>Taxi %1 crashes.</source>
        <translation>Taxi %1 spadlo.</translation>
    </message>
    <message>
        <source>A broken order arrives: its number is missing.</source>
        <translation>Přichází vadná objednávka: chybí jí číslo.</translation>
    </message>
    <message>
        <source>Order %1 joins the queue.</source>
        <translation>Objednávka %1 se řadí do fronty.</translation>
    </message>
    <message>
        <source>The app calls the invoice service for order %1 and waits.</source>
        <translation>Aplikace volá kvůli objednávce %1 fakturační službu a čeká.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) waiting at the start.</source>
        <translation>
            <numerusform>Na začátku čeká %Ln objednávka.</numerusform>
            <numerusform>Na začátku čekají %Ln objednávky.</numerusform>
            <numerusform>Na začátku čeká %Ln objednávek.</numerusform>
        </translation>
    </message>
    <message>
        <source>The queue is full, so the app has to wait with order %1.</source>
        <translation>Fronta je plná, a tak musí aplikace s objednávkou %1 počkat.</translation>
    </message>
    <message>
        <source>There is room again, and order %1 joins the queue.</source>
        <translation>Uvolnilo se místo a objednávka %1 se řadí do fronty.</translation>
    </message>
    <message>
        <source>Order %1 has waited longer than the retention and expires.</source>
        <translation>Objednávka %1 čekala déle, než je doba uchování, a vypršela.</translation>
    </message>
    <message>
        <source>Taxi %1 becomes the leader.</source>
        <translation>Taxi %1 se stává vůdcem.</translation>
    </message>
    <message>
        <source>Taxi %1 joins the rank as a follower and sleeps.</source>
        <translation>Taxi %1 se řadí na stanoviště jako následovník a usíná.</translation>
    </message>
    <message>
        <source>Taxi %1 takes order %2.</source>
        <translation>Taxi %1 bere objednávku %2.</translation>
    </message>
    <message>
        <source>Taxi %1 has delivered the invoice for order %2.</source>
        <translation>Taxi %1 doručilo fakturu k objednávce %2.</translation>
    </message>
    <message>
        <source>Order %1 rejoins the queue at the back.</source>
        <translation>Objednávka %1 se znovu řadí na konec fronty.</translation>
    </message>
    <message>
        <source>Order %1 is out of attempts and goes to the dead letters.</source>
        <translation>Objednávka %1 vyčerpala pokusy a míří do fronty nedoručených zpráv.</translation>
    </message>
    <message>
        <source>Order %1 is sent again, with a fresh count of attempts.</source>
        <translation>Objednávka %1 se posílá znovu a pokusy se počítají od začátku.</translation>
    </message>
    <message>
        <source>Order %1 is discarded.</source>
        <translation>Objednávka %1 byla zahozena.</translation>
    </message>
    <message>
        <source>Taxi %1 has restarted and is back.</source>
        <translation>Taxi %1 se restartovalo a je zpět.</translation>
    </message>
    <message>
        <source>Taxi %1 crashes. With no acknowledgements, order %2 is lost.</source>
        <translation>Taxi %1 spadlo. Bez potvrzování se objednávka %2 ztratila.</translation>
    </message>
    <message>
        <source>The queue delivers order %1 a second time.</source>
        <translation>Fronta doručuje objednávku %1 podruhé.</translation>
    </message>
    <message>
        <source>Taxi %1 recognises order %2 as done and does not bill it again.</source>
        <translation>Taxi %1 poznalo, že objednávka %2 je hotová, a znovu ji neúčtuje.</translation>
    </message>
    <message>
        <source>Taxi %1 bills order %2 a second time. The guest pays twice!</source>
        <translation>Taxi %1 účtuje objednávku %2 podruhé. Host platí dvakrát!</translation>
    </message>
    <message>
        <source>Order %1 overtakes the order in front of it.</source>
        <translation>Objednávka %1 předbíhá objednávku před sebou.</translation>
    </message>
    <message>
        <source>Taxi %1 starts work.</source>
        <translation>Taxi %1 nastupuje do práce.</translation>
    </message>
    <message>
        <source>Taxi %1 finishes its order and then leaves.</source>
        <translation>Taxi %1 dokončí svou objednávku a pak odjede.</translation>
    </message>
    <message>
        <source>Taxi %1 leaves.</source>
        <translation>Taxi %1 odjíždí.</translation>
    </message>
    <message>
        <source>Outage! The taxis stand still, and the orders have to wait.</source>
        <translation>Výpadek! Taxi stojí a objednávky musí čekat.</translation>
    </message>
    <message>
        <source>The outage is over. The taxis carry on where they stopped.</source>
        <translation>Výpadek skončil. Taxi pokračují tam, kde přestala.</translation>
    </message>
    <message>
        <source>No more orders come in.</source>
        <translation>Další objednávky už nepřicházejí.</translation>
    </message>
    <message>
        <source>Orders now come in at %1 a minute.</source>
        <translation>Objednávky teď přicházejí tempem %1 za minutu.</translation>
    </message>
    <message>
        <source>Each taxi now manages %1 a minute.</source>
        <translation>Každé taxi teď zvládne %1 za minutu.</translation>
    </message>
    <message numerus="yes">
        <source>A rush begins: %Ln extra order(s), one a second.</source>
        <translation>
            <numerusform>Začíná nápor: %Ln objednávka navíc.</numerusform>
            <numerusform>Začíná nápor: %Ln objednávky navíc, každou sekundu jedna.</numerusform>
            <numerusform>Začíná nápor: %Ln objednávek navíc, každou sekundu jedna.</numerusform>
        </translation>
    </message>
    <message>
        <source>Order number is missing</source>
        <translation>Chybí číslo objednávky</translation>
    </message>
    <message>
        <source>The worker crashed</source>
        <translation>Worker spadl</translation>
    </message>
    <message>
        <source>Printer did not answer</source>
        <translation>Tiskárna neodpověděla</translation>
    </message>
    <message>
        <source>Workers: %1</source>
        <translation>Workery: %1</translation>
    </message>
    <message>
        <source>Orders a minute: %1</source>
        <translation>Objednávky za minutu: %1</translation>
    </message>
    <message>
        <source>Invoices a minute per worker: %1</source>
        <translation>Faktury za minutu na worker: %1</translation>
    </message>
    <message>
        <source>Remove taxi %1</source>
        <translation>Odebrat taxi %1</translation>
    </message>
    <message>
        <source>Crash taxi %1</source>
        <translation>Shodit taxi %1</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln broken order(s)</source>
        <translation>
            <numerusform>Poslat %Ln vadnou objednávku</numerusform>
            <numerusform>Poslat %Ln vadné objednávky</numerusform>
            <numerusform>Poslat %Ln vadných objednávek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rush of %Ln order(s)</source>
        <translation>
            <numerusform>Nápor: %Ln objednávka</numerusform>
            <numerusform>Nápor: %Ln objednávky</numerusform>
            <numerusform>Nápor: %Ln objednávek</numerusform>
        </translation>
    </message>
    <message>
        <source>Start an outage</source>
        <translation>Zahájit výpadek</translation>
    </message>
    <message>
        <source>Send all dead letters again</source>
        <translation>Poslat znovu všechny nedoručené zprávy</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln dead letter(s) again</source>
        <translation>
            <numerusform>Poslat znovu %Ln nedoručenou zprávu</numerusform>
            <numerusform>Poslat znovu %Ln nedoručené zprávy</numerusform>
            <numerusform>Poslat znovu %Ln nedoručených zpráv</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard all dead letters</source>
        <translation>Zahodit všechny nedoručené zprávy</translation>
    </message>
    <message numerus="yes">
        <source>Discard %Ln dead letter(s)</source>
        <translation>
            <numerusform>Zahodit %Ln nedoručenou zprávu</numerusform>
            <numerusform>Zahodit %Ln nedoručené zprávy</numerusform>
            <numerusform>Zahodit %Ln nedoručených zpráv</numerusform>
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
        <translation>%1&#xa0;d</translation>
    </message>
    <message>
        <source>day %1, %2</source>
        <translation>%1. den, %2</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Musí to být celé číslo od %1 do %2.</translation>
    </message>
    <message>
        <source>It must be 0, or a number from 0.001 to %1.</source>
        <translation>Musí to být 0, nebo číslo od 0.001 do %1.</translation>
    </message>
    <message>
        <source>It must be a number from %1 to %2.</source>
        <translation>Musí to být číslo od %1 do %2.</translation>
    </message>
    <message>
        <source>It must be a number from 0 to 1, such as 0.05 for 5%.</source>
        <translation>Musí to být číslo od 0 do 1, například 0.05 pro 5&#xa0;%.</translation>
    </message>
    <message>
        <source>It must be a number of seconds from %1 to %2.</source>
        <translation>Musí to být počet sekund od %1 do %2.</translation>
    </message>
    <message>
        <source>It must be true or false, without quotes.</source>
        <translation>Musí to být true nebo false, bez uvozovek.</translation>
    </message>
    <message>
        <source>It must be a time of day, such as &quot;12:00&quot;.</source>
        <translation>Musí to být denní čas, například &quot;12:00&quot;.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Povolené hodnoty: %1.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Měli jste na mysli %1?</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Soubor nelze přečíst: %1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Takový soubor neexistuje.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Toto je složka, ne soubor.</translation>
    </message>
    <message>
        <source>This is not valid TOML. Check the brackets, quotes and equals sign in: %1</source>
        <translation>Toto není platný TOML. Zkontrolujte závorky, uvozovky a rovnítko na řádku: %1</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;), not curly quotes, in: %1</source>
        <translation>Použijte rovné uvozovky (&quot;), ne typografické, na řádku: %1</translation>
    </message>
    <message>
        <source>Use a decimal point, not a comma, and put a list in [brackets], in: %1</source>
        <translation>Použijte desetinnou tečku, ne čárku, a seznam dejte do [hranatých závorek] na řádku: %1</translation>
    </message>
    <message>
        <source>Put the value in quotes (&quot;) in: %1</source>
        <translation>Dejte hodnotu do uvozovek (&quot;) na řádku: %1</translation>
    </message>
    <message>
        <source>This key or table stands in the file twice: %1</source>
        <translation>Tento klíč nebo tabulka se v souboru vyskytuje dvakrát: %1</translation>
    </message>
    <message>
        <source>This file has format %1. Open it with a newer version of QueueLab.</source>
        <translation>Tento soubor má formát %1. Otevřete ho v novější verzi programu QueueLab.</translation>
    </message>
    <message>
        <source>Unknown key %1.</source>
        <translation>Neznámý klíč %1.</translation>
    </message>
    <message>
        <source>The key %1 belongs at the top, before the first table.</source>
        <translation>Klíč %1 patří na začátek, před první tabulku.</translation>
    </message>
    <message>
        <source>The key %1 belongs under [%2].</source>
        <translation>Klíč %1 patří pod [%2].</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>Chybí klíč %1.</translation>
    </message>
    <message>
        <source>%1 must be a table. Write [%1] on a line of its own.</source>
        <translation>%1 musí být tabulka. Napište [%1] na samostatný řádek.</translation>
    </message>
    <message>
        <source>Write each %1 as [[%1]], with double brackets.</source>
        <translation>Každou položku %1 pište jako [[%1]], s dvojitými závorkami.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be a text in quotes.</source>
        <translation>%1 nemůže být %2. Musí to být text v uvozovkách.</translation>
    </message>
    <message>
        <source>This action does nothing. Add a key such as workers = 3.</source>
        <translation>Tato akce nic nedělá. Přidejte klíč, například workers = 3.</translation>
    </message>
    <message>
        <source>This run has more orders than the limit of %1 (%2).</source>
        <translation>Tento běh překračuje limit %1 objednávek (%2).</translation>
    </message>
    <message>
        <source>More orders wait at the start (orders.waiting) than the queue holds (queue.capacity).</source>
        <translation>Na začátku čeká více objednávek (orders.waiting), než se vejde do fronty (queue.capacity).</translation>
    </message>
    <message>
        <source>This run would never end, because the orders never stop (%1). Set minutes, or give a list of rates.</source>
        <translation>Tento běh by nikdy neskončil, protože objednávky nepřestanou přicházet (%1). Nastavte minutes, nebo zadejte seznam hodnot.</translation>
    </message>
    <message>
        <source>This run would never end, because orders are left with no worker (%1) or in an outage that never ends. Set minutes.</source>
        <translation>Tento běh by nikdy neskončil, protože objednávky zůstanou bez workeru (%1) nebo v nekonečném výpadku. Nastavte minutes.</translation>
    </message>
    <message>
        <source>This run would last longer than the limit of %1 minutes (%2). Set minutes.</source>
        <translation>Tento běh by překročil limit %1 minut (%2). Nastavte minutes.</translation>
    </message>
    <message>
        <source>The range for %1 must run from a lower to a higher value, in steps above 0.</source>
        <translation>Rozsah pro %1 musí vést od nižší hodnoty k vyšší, s krokem větším než 0.</translation>
    </message>
    <message>
        <source>Values times seeds come to more than the limit of %1 runs.</source>
        <translation>Počet hodnot krát počet běhů na hodnotu překračuje limit %1 běhů.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>%1 nelze zapsat: %2</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semínko náhody</translation>
    </message>
    <message>
        <source>The same seed gives the same chance events every time.</source>
        <translation>Se stejným semínkem nastanou pokaždé stejné náhodné události.</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Čas začátku</translation>
    </message>
    <message>
        <source>What the clock shows when the run begins.</source>
        <translation>Co ukazují hodiny na začátku běhu.</translation>
    </message>
    <message>
        <source>Length in minutes</source>
        <translation>Délka v minutách</translation>
    </message>
    <message>
        <source>The run stops after this many minutes.</source>
        <translation>Po tomto počtu minut běh skončí.</translation>
    </message>
    <message>
        <source>until all is done</source>
        <translation>dokud není vše hotovo</translation>
    </message>
    <message>
        <source>One steady rate, or one number for each minute and no orders after that.</source>
        <translation>Jedno stálé tempo, nebo jedno číslo pro každou minutu a potom už žádné objednávky.</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>stálé</translation>
    </message>
    <message>
        <source>minute by minute</source>
        <translation>po minutách</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Rozložení</translation>
    </message>
    <message>
        <source>How the orders are spread over their minute.</source>
        <translation>Jak jsou objednávky rozloženy v rámci minuty.</translation>
    </message>
    <message>
        <source>even</source>
        <translation>rovnoměrně</translation>
    </message>
    <message>
        <source>all at once</source>
        <translation>všechny naráz</translation>
    </message>
    <message>
        <source>random</source>
        <translation>náhodně</translation>
    </message>
    <message>
        <source>Waiting at the start</source>
        <translation>Čekající na začátku</translation>
    </message>
    <message>
        <source>Orders that are in the queue before the run begins.</source>
        <translation>Objednávky, které jsou ve frontě už před začátkem běhu.</translation>
    </message>
    <message>
        <source>The share of orders with no number. They fail every time.</source>
        <translation>Podíl objednávek bez čísla. Selžou pokaždé.</translation>
    </message>
    <message>
        <source>Each worker is a thread, drawn as a taxi.</source>
        <translation>Každý worker je vlákno, nakreslené jako taxi.</translation>
    </message>
    <message>
        <source>At 15 a minute, one invoice takes 4 seconds.</source>
        <translation>Při 15 za minutu trvá jedna faktura 4 sekundy.</translation>
    </message>
    <message>
        <source>Time per invoice</source>
        <translation>Čas na fakturu</translation>
    </message>
    <message>
        <source>Random times have the same mean: many are short, a few are long.</source>
        <translation>Náhodné časy mají stejný průměr: mnoho je krátkých, několik dlouhých.</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>pevně</translation>
    </message>
    <message>
        <source>Failed attempts</source>
        <translation>Neúspěšné pokusy</translation>
    </message>
    <message>
        <source>The chance that one attempt at a sound order fails. A retry can cure this.</source>
        <translation>Pravděpodobnost, že jeden pokus selže, i když je objednávka v pořádku. Opakovaný pokus může pomoci.</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Pády</translation>
    </message>
    <message>
        <source>The chance that a worker crashes in the middle of an attempt.</source>
        <translation>Pravděpodobnost, že worker uprostřed pokusu spadne.</translation>
    </message>
    <message>
        <source>Restart after</source>
        <translation>Restart po</translation>
    </message>
    <message>
        <source>How long a crashed worker is away.</source>
        <translation>Jak dlouho je worker po pádu mimo provoz.</translation>
    </message>
    <message>
        <source>Idempotent consumer</source>
        <translation>Idempotentní konzument</translation>
    </message>
    <message>
        <source>Recognises an order that is delivered twice, and bills it only once.</source>
        <translation>Pozná dvakrát doručenou objednávku a účtuje ji jen jednou.</translation>
    </message>
    <message>
        <source>Use a queue</source>
        <translation>Použít frontu</translation>
    </message>
    <message>
        <source>With no queue, the app calls the invoice service directly and waits.</source>
        <translation>Bez fronty volá aplikace fakturační službu přímo a čeká.</translation>
    </message>
    <message>
        <source>Timeout with no queue</source>
        <translation>Časový limit bez fronty</translation>
    </message>
    <message>
        <source>How long a guest waits for a free worker before giving up.</source>
        <translation>Jak dlouho host čeká na volný worker, než to vzdá.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapacita</translation>
    </message>
    <message>
        <source>The most orders that can wait in the queue.</source>
        <translation>Kolik objednávek může ve frontě nejvýše čekat.</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>bez omezení</translation>
    </message>
    <message>
        <source>When the queue is full</source>
        <translation>Když je fronta plná</translation>
    </message>
    <message>
        <source>What happens to a new order when there is no room.</source>
        <translation>Co se stane s novou objednávkou, když není místo.</translation>
    </message>
    <message>
        <source>refuse it</source>
        <translation>odmítnout ji</translation>
    </message>
    <message>
        <source>make the app wait</source>
        <translation>nechat aplikaci čekat</translation>
    </message>
    <message>
        <source>drop the oldest</source>
        <translation>zahodit nejstarší</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Doba uchování</translation>
    </message>
    <message>
        <source>An order that has waited this long in the queue expires. A day has 86,400 seconds.</source>
        <translation>Objednávka, která ve frontě čeká takto dlouho, vyprší. Den má 86&#xa0;400 sekund.</translation>
    </message>
    <message>
        <source>All tries, the first included. After the last one, the order is a dead letter.</source>
        <translation>Všechny pokusy včetně prvního. Po posledním se z objednávky stane nedoručená zpráva.</translation>
    </message>
    <message>
        <source>Retry after</source>
        <translation>Opakovat po</translation>
    </message>
    <message>
        <source>How long a failed order waits before its second attempt.</source>
        <translation>Jak dlouho neúspěšná objednávka čeká na druhý pokus.</translation>
    </message>
    <message>
        <source>Later retry delays</source>
        <translation>Další prodlevy</translation>
    </message>
    <message>
        <source>Doubling gives a struggling service more and more time to recover.</source>
        <translation>Zdvojnásobování dává přetížené službě stále více času na zotavení.</translation>
    </message>
    <message>
        <source>doubling</source>
        <translation>zdvojnásobovat</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Náhodný rozptyl (jitter)</translation>
    </message>
    <message>
        <source>Varies each delay by chance, so that orders which failed together do not return together.</source>
        <translation>Každou prodlevu náhodně pozmění, aby se objednávky, které selhaly společně, nevracely společně.</translation>
    </message>
    <message>
        <source>Acknowledgements</source>
        <translation>Potvrzování</translation>
    </message>
    <message>
        <source>The queue keeps an order until its worker confirms it. Without this, a crash loses the order.</source>
        <translation>Fronta drží objednávku, dokud ji worker nepotvrdí. Bez potvrzování se objednávka při pádu ztratí.</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>Lhůta (lease)</translation>
    </message>
    <message>
        <source>How long after a crash the queue gives the order to another worker.</source>
        <translation>Za jak dlouho po pádu předá fronta objednávku jinému workeru.</translation>
    </message>
    <message>
        <source>The chance that a finished order is delivered once more.</source>
        <translation>Pravděpodobnost, že hotová objednávka bude doručena ještě jednou.</translation>
    </message>
    <message>
        <source>Reordering</source>
        <translation>Změna pořadí</translation>
    </message>
    <message>
        <source>The chance that a waiting order is overtaken by the next one.</source>
        <translation>Pravděpodobnost, že čekající objednávku předběhne ta následující.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Objednávky</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Obecné</translation>
    </message>
    <message>
        <source>Peak backlog</source>
        <translation>Nejvíc nevyřízených</translation>
    </message>
    <message>
        <source>Empty after</source>
        <translation>Prázdná po</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Vypršelé</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Odmítnuté</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Ztracené</translation>
    </message>
    <message>
        <source>not empty</source>
        <translation>není prázdná</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>Soubor nebyl uložen.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénář</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>Příklady…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otevřít…</translation>
    </message>
    <message>
        <source>Save with my actions…</source>
        <translation>Uložit i s mými akcemi…</translation>
    </message>
    <message>
        <source>Export the chart as %1…</source>
        <translation>Exportovat graf jako %1…</translation>
    </message>
    <message>
        <source>Export the stage as %1…</source>
        <translation>Exportovat scénu jako %1…</translation>
    </message>
    <message>
        <source>Export the table as %1…</source>
        <translation>Exportovat tabulku jako %1…</translation>
    </message>
    <message>
        <source>The scenario was not opened.</source>
        <translation>Scénář nebyl otevřen.</translation>
    </message>
    <message>
        <source>Repeatable run: the threads take turns, the same every time</source>
        <translation>Opakovatelný běh: vlákna se střídají, pokaždé stejně</translation>
    </message>
    <message>
        <source>Live run: the threads race on the real clock</source>
        <translation>Živý běh: vlákna soupeří ve skutečném čase</translation>
    </message>
    <message>
        <source>Live run</source>
        <translation>Živý běh</translation>
    </message>
    <message>
        <source>Repeatable run</source>
        <translation>Opakovatelný běh</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>Motiv systému</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Světlý motiv</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tmavý motiv</translation>
    </message>
    <message>
        <source>No such event lies ahead.</source>
        <translation>Žádná taková událost už nenásleduje.</translation>
    </message>
    <message>
        <source>There was no such event before this.</source>
        <translation>Žádná taková událost dříve nenastala.</translation>
    </message>
    <message>
        <source>A live run cannot be changed in the past. Press Play to return to the present.</source>
        <translation>Živý běh nelze měnit v minulosti. Tlačítkem Spustit se vrátíte do současnosti.</translation>
    </message>
    <message>
        <source>This run&apos;s time is up. Go back on the timeline to change something.</source>
        <translation>Čas tohoto běhu vypršel. Chcete-li něco změnit, vraťte se na časové ose.</translation>
    </message>
    <message>
        <source>A file, or a folder of them</source>
        <translation>Soubor nebo složka</translation>
    </message>
    <message>
        <source>Run a scenario and print its table</source>
        <translation>Spustit scénář a vypsat jeho tabulku</translation>
    </message>
    <message>
        <source>A scenario file</source>
        <translation>Soubor se scénářem</translation>
    </message>
    <message>
        <source>For the live engine: times the real clock (1 by default), or with no waits</source>
        <translation>Pro engine live: násobek skutečného času (výchozí 1), nebo bez čekání</translation>
    </message>
    <message>
        <source>How to print the result</source>
        <translation>Formát výstupu</translation>
    </message>
    <message>
        <source>Write every event to this file, as JSON Lines</source>
        <translation>Zapsat všechny události do tohoto souboru jako JSON Lines</translation>
    </message>
    <message>
        <source>Write a PDF for each invoice into this folder</source>
        <translation>Uložit každou fakturu jako PDF do této složky</translation>
    </message>
    <message>
        <source>Save the window as a picture</source>
        <translation>Uložit okno jako obrázek</translation>
    </message>
    <message>
        <source>The moment of the run to show (0 by default)</source>
        <translation>Okamžik běhu, který se zobrazí (výchozí 0)</translation>
    </message>
    <message>
        <source>In pixels (1440x860 by default)</source>
        <translation>V pixelech (výchozí 1440x860)</translation>
    </message>
    <message>
        <source>Light by default</source>
        <translation>Výchozí je světlý</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Výstupní soubor</translation>
    </message>
    <message>
        <source>Run a scenario over a range of one setting</source>
        <translation>Spustit scénář pro rozsah hodnot jednoho nastavení</translation>
    </message>
    <message>
        <source>The setting and its range, such as workers.count=1..8</source>
        <translation>Nastavení a jeho rozsah, například workers.count=1..8</translation>
    </message>
    <message>
        <source>Runs for each value (1 by default). More give 95% confidence intervals</source>
        <translation>Počet běhů na hodnotu (výchozí 1). Při více bězích se vypočtou 95% intervaly spolehlivosti</translation>
    </message>
    <message>
        <source>Check a scenario or a lesson for mistakes</source>
        <translation>Zkontrolovat scénář nebo lekci</translation>
    </message>
    <message>
        <source>The picture is a PNG, so its name must end in .png.</source>
        <translation>Obrázek je PNG, takže jeho název musí končit na .png.</translation>
    </message>
    <message>
        <source>your prediction</source>
        <translation>vaše předpověď</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>naměřeno</translation>
    </message>
    <message>
        <source>formula (Erlang C)</source>
        <translation>vzorec (Erlang C)</translation>
    </message>
    <message>
        <source>Utilisation (%)</source>
        <translation>Vytížení (%)</translation>
    </message>
    <message>
        <source>Earlier progress could not be read. Its file is left untouched, and new progress goes into another.</source>
        <translation>Dřívější postup se nepodařilo načíst. Jeho soubor zůstane nedotčen a nový postup se uloží do jiného.</translation>
    </message>
    <message>
        <source>This row still has an empty cell.</source>
        <translation>V tomto řádku je ještě prázdná buňka.</translation>
    </message>
    <message>
        <source>Right so far. Now round up to whole minutes.</source>
        <translation>Zatím správně. Teď zaokrouhlete nahoru na celé minuty.</translation>
    </message>
    <message>
        <source>This follows from your other cells, but one of those is not finished.</source>
        <translation>Odpovídá to vašim ostatním buňkám, ale jedna z nich ještě není hotová.</translation>
    </message>
    <message>
        <source>Compare your words with the model answer, and say whether they mean the same.</source>
        <translation>Porovnejte svou odpověď se vzorovou a rozhodněte, zda říkají totéž.</translation>
    </message>
    <message>
        <source>Read the model answer, then try again in your own words.</source>
        <translation>Přečtěte si vzorovou odpověď a zkuste to znovu vlastními slovy.</translation>
    </message>
    <message>
        <source>The cells with an arrow follow correctly from this slip.</source>
        <translation>V buňkách se šipkou je postup správný, jen se do nich přenesla tato chyba.</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>Nejdřív vyberte odpověď.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Správně</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Ne tak docela</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Bez odpovědi</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>Není číslo</translation>
    </message>
    <message>
        <source>Right so far</source>
        <translation>Zatím správně</translation>
    </message>
    <message>
        <source>Follows from an earlier slip</source>
        <translation>Vyplývá z dřívější chyby</translation>
    </message>
    <message>
        <source>For you to judge</source>
        <translation>Posuďte sami</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Slovníček</translation>
    </message>
    <message>
        <source>Search in any language</source>
        <translation>Hledat v libovolném jazyce</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>Žádný pojem neodpovídá.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Úvodní stránka</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Krok %1 z %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dál</translation>
    </message>
    <message>
        <source>input() cannot read anything here. Put the value into the code.</source>
        <translation>input() tu nemůže nic načíst. Napište hodnotu přímo do kódu.</translation>
    </message>
    <message>
        <source>The program was stopped because it printed too much. Does it have an endless loop?</source>
        <translation>Program byl zastaven, protože vypisoval příliš mnoho. Není v něm nekonečný cyklus?</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>Kód v Pythonu</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Výstup</translation>
    </message>
    <message>
        <source>Run the code</source>
        <translation>Spustit kód</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Obnovit</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Anonym</translation>
    </message>
    <message>
        <source>Free playground</source>
        <translation>Vlastní experimenty</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation>Pokračovat v lekci %1</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>Začít lekci %1</translation>
    </message>
    <message>
        <source>Progress is saved under this name. On a shared computer, choose your own.</source>
        <translation>Postup se ukládá pod tímto jménem. Na sdíleném počítači si zvolte vlastní.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln krok</numerusform>
            <numerusform>%Ln kroky</numerusform>
            <numerusform>%Ln kroků</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation>Hotové kroky: %1 z %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Dokončeno</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Opakování</translation>
    </message>
    <message>
        <source>You missed these. Each leaves the list when you solve it afresh without a slip.</source>
        <translation>Tady jste chybovali. Úloha ze seznamu zmizí, když ji vyřešíte znovu a bez chyby.</translation>
    </message>
    <message>
        <source>New name…</source>
        <translation>Nové jméno…</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Vaše jméno:</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Váš cíl</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Spustit běh</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Zkontrolovat</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>Nová čísla</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Varianta</translation>
    </message>
    <message>
        <source>The same code gives the same numbers on any computer. Type one and press Enter.</source>
        <translation>Stejný kód dá na každém počítači stejná čísla. Napište ho a stiskněte Enter.</translation>
    </message>
    <message>
        <source>That is not a variant code. A code has five letters and digits; check each one.</source>
        <translation>Toto není kód varianty. Kód má pět znaků (písmen a číslic). Každý z nich zkontrolujte.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Nápověda</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Nápověda %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Vyberte…</translation>
    </message>
    <message>
        <source>Model answer: %1</source>
        <translation>Vzorová odpověď: %1</translation>
    </message>
    <message>
        <source>Mine fits</source>
        <translation>Shoduje se</translation>
    </message>
    <message>
        <source>Mine does not</source>
        <translation>Neshoduje se</translation>
    </message>
    <message>
        <source>Next dead letter, change of leader, failed attempt or crash. With Shift, the previous</source>
        <translation>Další nedoručená zpráva, změna vůdce, neúspěšný pokus nebo pád. Se Shiftem předchozí</translation>
    </message>
    <message>
        <source>Examples, open, save, settings</source>
        <translation>Příklady, otevřít, uložit, nastavení</translation>
    </message>
    <message>
        <source>Message %1. Double-click it for its story.</source>
        <translation>Zpráva %1. Dvojklikem zobrazíte její historii.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Make your prediction first. Then the run will show whether it holds.</source>
        <translation>Nejdřív zadejte svou předpověď. Běh pak ukáže, zda platí.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Soubor překračuje limit %1 MB.</translation>
    </message>
    <message>
        <source>Replace the no-break space or the full-width character (such as ＝) with a plain one in: %1</source>
        <translation>Nahraďte nezlomitelnou mezeru nebo znak plné šířky (například ＝) obyčejným na řádku: %1</translation>
    </message>
    <message>
        <source>%1 must be a list of 1 to %2 entries.</source>
        <translation>%1 musí být seznam s 1 až %2 položkami.</translation>
    </message>
    <message>
        <source>%1 refers to %2, which does not exist.</source>
        <translation>%1 odkazuje na %2, což neexistuje.</translation>
    </message>
    <message>
        <source>A lesson may only use files in its own folder.</source>
        <translation>Lekce smí používat jen soubory ve své vlastní složce.</translation>
    </message>
    <message>
        <source>Write a step&apos;s heading as &quot;## id: Title&quot;, not as: %1</source>
        <translation>Nadpis kroku pište jako &quot;## id: Název&quot;, ne jako: %1</translation>
    </message>
    <message>
        <source>The text %1 is missing.</source>
        <translation>Chybí text %1.</translation>
    </message>
    <message>
        <source>The run of step %1 is too large for a lesson. Keep it under about 300,000 orders.</source>
        <translation>Běh kroku %1 je pro lekci příliš velký. Držte se zhruba pod 300&#xa0;000 objednávkami.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Soubor je poškozený.</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: více</translation>
    </message>
    <message>
        <source>Export the latest invoice as %1…</source>
        <translation>Exportovat poslední fakturu jako %1…</translation>
    </message>
    <message numerus="yes">
        <source>The computer has tried every order of moves: %Ln state(s), and the fault is in none.</source>
        <translation>
            <numerusform>Počítač vyzkoušel všechna pořadí tahů: %Ln stav. Chyba v něm není.</numerusform>
            <numerusform>Počítač vyzkoušel všechna pořadí tahů: %Ln stavy. Chyba není v žádném.</numerusform>
            <numerusform>Počítač vyzkoušel všechna pořadí tahů: %Ln stavů. Chyba není v žádném.</numerusform>
        </translation>
    </message>
    <message>
        <source>What the run shows</source>
        <translation>Co ukazuje běh</translation>
    </message>
    <message>
        <source>Now choose the answer that fits, and check it.</source>
        <translation>Teď podle toho vyberte odpověď a zkontrolujte ji.</translation>
    </message>
    <message>
        <source>Try another answer.</source>
        <translation>Zkuste jinou odpověď.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Vrátit tah</translation>
    </message>
    <message>
        <source>Suggest a move</source>
        <translation>Poradit tah</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Pád</translation>
    </message>
    <message>
        <source>Try this: %1. Moves to the goal: %2.</source>
        <translation>Zkuste toto: %1. Tahů do cíle: %2.</translation>
    </message>
    <message>
        <source>An order arrives</source>
        <translation>Přijde objednávka</translation>
    </message>
    <message>
        <source>The lease runs out</source>
        <translation>Uplyne lhůta</translation>
    </message>
    <message>
        <source>acknowledge, then rejoin</source>
        <translation>potvrdit a zařadit se</translation>
    </message>
    <message>
        <source>The run stops at minute %1, which differs from your table: %2 done, backlog %3.</source>
        <translation>Běh se zastavil v %1. minutě. Tady se liší od vaší tabulky: hotové %2, nevyřízené %3.</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>Vaše odpověď: %1</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Vlákna</translation>
    </message>
    <message>
        <source>Here you are the scheduler. Choose each move in the lesson.</source>
        <translation>Tady jste plánovačem vy. Každý tah zvolte v lekci.</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>v klidu</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>připraven</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>pozastaven</translation>
    </message>
    <message numerus="yes">
        <source>But %Ln order(s) got no invoice.</source>
        <translation>
            <numerusform>Bez faktury ale zůstala %Ln objednávka.</numerusform>
            <numerusform>Bez faktury ale zůstaly %Ln objednávky.</numerusform>
            <numerusform>Bez faktury ale zůstalo %Ln objednávek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>Dispečer</translation>
    </message>
    <message>
        <source>Handle set</source>
        <translation>Handle set</translation>
    </message>
    <message>
        <source>Taxi %1 goes to sleep.</source>
        <translation>Taxi %1 usíná.</translation>
    </message>
    <message>
        <source>The dispatcher takes order %1 and puts it into the hand-over queue.</source>
        <translation>Dispečer bere objednávku %1 a vkládá ji do předávací fronty.</translation>
    </message>
    <message>
        <source>The dispatcher hands an order over and wakes taxi %1.</source>
        <translation>Dispečer předává objednávku a budí taxi %1.</translation>
    </message>
    <message>
        <source>Step %1 needs a Leader/Followers pool with at most 4 workers and 4 waiting orders.</source>
        <translation>Krok %1 potřebuje pool Leader/Followers s nejvýše 4 workery a 4 čekajícími objednávkami.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Brány</translation>
    </message>
    <message>
        <source>Sources of orders. Each is a handle with a line of its own, and the leader serves them in turn.</source>
        <translation>Zdroje objednávek. Každý je handle s vlastní řadou a vůdce je obsluhuje střídavě.</translation>
    </message>
    <message>
        <source>Share of the first gate</source>
        <translation>Podíl první brány</translation>
    </message>
    <message>
        <source>Makes one gate busier or quieter than the others.</source>
        <translation>Jedna brána pak bude rušnější nebo klidnější než ostatní.</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>všechny stejně</translation>
    </message>
    <message>
        <source>Kind of pool</source>
        <translation>Druh poolu</translation>
    </message>
    <message>
        <source>A dispatcher is an extra thread that takes each order and hands it to a worker.</source>
        <translation>Dispečer je vlákno navíc, které každou objednávku vezme a předá workeru.</translation>
    </message>
    <message>
        <source>Leader/Followers</source>
        <translation>Leader/Followers</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Pořadí na stanovišti</translation>
    </message>
    <message>
        <source>Which sleeping taxi is woken next.</source>
        <translation>Které spící taxi se probudí jako další.</translation>
    </message>
    <message>
        <source>first in, first out</source>
        <translation>FIFO: nejdéle spící</translation>
    </message>
    <message>
        <source>last in, first out</source>
        <translation>LIFO: poslední příchozí</translation>
    </message>
    <message>
        <source>Thread pool</source>
        <translation>Thread pool</translation>
    </message>
    <message>
        <source>dispatcher: hand an event over</source>
        <translation>dispečer: předat událost</translation>
    </message>
    <message>
        <source>look into the hand-over queue</source>
        <translation>podívat se do předávací fronty</translation>
    </message>
    <message>
        <source>if it is empty, sleep until woken</source>
        <translation>je-li prázdná, spát do probuzení</translation>
    </message>
    <message>
        <source>take the event</source>
        <translation>odebrat událost</translation>
    </message>
    <message>
        <source>process the event</source>
        <translation>zpracovat událost</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Spí</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>restartovat</translation>
    </message>
    <message>
        <source>lead, or else join the rank</source>
        <translation>stát se vůdcem, jinak se zařadit</translation>
    </message>
    <message>
        <source>lead if nobody does</source>
        <translation>stát se vůdcem, pokud žádný není</translation>
    </message>
    <message>
        <source>or else join the rank</source>
        <translation>jinak se zařadit</translation>
    </message>
    <message>
        <source>sleep until promoted</source>
        <translation>spát do povýšení</translation>
    </message>
    <message>
        <source>select a ready handle, suspend it</source>
        <translation>vybrat handle a pozastavit ho</translation>
    </message>
    <message>
        <source>select a ready handle</source>
        <translation>vybrat připravený handle</translation>
    </message>
    <message>
        <source>promote a follower</source>
        <translation>povýšit následovníka</translation>
    </message>
    <message>
        <source>resume the handle</source>
        <translation>obnovit handle</translation>
    </message>
    <message>
        <source>Taxi %1 promotes taxi %2 to leader.</source>
        <translation>Taxi %1 povyšuje taxi %2 na vůdce.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>a další (%1)</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1&#xa0;µs</translation>
    </message>
    <message>
        <source>Measure in a live run</source>
        <translation>Změřit v živém běhu</translation>
    </message>
    <message>
        <source>Measuring for two seconds…</source>
        <translation>Měření potrvá dvě sekundy…</translation>
    </message>
    <message>
        <source>The same orders through both pools</source>
        <translation>Stejné objednávky v obou poolech</translation>
    </message>
    <message>
        <source>Hide the course</source>
        <translation>Skrýt kurz</translation>
    </message>
    <message>
        <source>Compare the two kinds of pool…</source>
        <translation>Porovnat oba druhy poolu…</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Use a queue on a Redis server</source>
        <translation>Použít frontu na serveru Redis</translation>
    </message>
    <message>
        <source>Add orders, and print the new size</source>
        <translation>Vložit objednávky a vypsat novou délku</translation>
    </message>
    <message>
        <source>An order. Its first number is the order number</source>
        <translation>Objednávka. První číslo v ní je číslo objednávky</translation>
    </message>
    <message>
        <source>Refuse if the queue would hold more than this</source>
        <translation>Odmítnout, pokud by fronta překročila tuto délku</translation>
    </message>
    <message>
        <source>Take the first order for good, and print it</source>
        <translation>Natrvalo odebrat první objednávku a vypsat ji</translation>
    </message>
    <message>
        <source>Block this long if the queue is empty. 0 is for ever</source>
        <translation>U prázdné fronty takto dlouho čekat. 0 znamená bez omezení</translation>
    </message>
    <message>
        <source>Print how many orders are waiting</source>
        <translation>Vypsat, kolik objednávek čeká</translation>
    </message>
    <message>
        <source>Run workers, until Ctrl+C</source>
        <translation>Spustit workery (ukončíte je pomocí Ctrl+C)</translation>
    </message>
    <message>
        <source>How many threads (1 by default)</source>
        <translation>Počet vláken (výchozí 1)</translation>
    </message>
    <message>
        <source>Invoices a minute for each worker. By default, as many as it can</source>
        <translation>Faktur za minutu na worker. Výchozí: co nejvíc</translation>
    </message>
    <message>
        <source>How soon a dead worker&apos;s order returns (30 by default)</source>
        <translation>Za jak dlouho se vrátí objednávka po pádu workeru (výchozí 30)</translation>
    </message>
    <message>
        <source>The delay before a second attempt (5 by default)</source>
        <translation>Prodleva před druhým pokusem (výchozí 5)</translation>
    </message>
    <message>
        <source>The taxis&apos; name on a stage. By default, the computer&apos;s</source>
        <translation>Jméno taxi na scéně. Výchozí: název počítače</translation>
    </message>
    <message>
        <source>End once every order is finished</source>
        <translation>Skončit, jakmile jsou všechny objednávky vyřízené</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>Fronta je prázdná.</translation>
    </message>
    <message>
        <source>Invoices: %1. Dead letters: %2.</source>
        <translation>Faktury: %1. Nedoručené zprávy: %2.</translation>
    </message>
    <message>
        <source>The server. Put its password in QUEUELAB_REDIS_PASSWORD</source>
        <translation>Server. Heslo zadejte do QUEUELAB_REDIS_PASSWORD</translation>
    </message>
    <message>
        <source>Keep the queue on this Redis server, or on one that QueueLab starts</source>
        <translation>Uchovávat frontu na tomto serveru Redis, nebo na serveru, který spustí QueueLab</translation>
    </message>
    <message>
        <source>The queue&apos;s name on the server (demo by default)</source>
        <translation>Název fronty na serveru (výchozí demo)</translation>
    </message>
    <message>
        <source>How the workers wait for orders (%1 by default)</source>
        <translation>Jak workery čekají na objednávky (výchozí %1)</translation>
    </message>
    <message>
        <source>The semaphore&apos;s permits, for all processes together (2 by default)</source>
        <translation>Počet povolení semaforu pro všechny procesy dohromady (výchozí 2)</translation>
    </message>
    <message>
        <source>QueueLab keeps trying.</source>
        <translation>QueueLab to zkouší dál.</translation>
    </message>
    <message>
        <source>The server is back.</source>
        <translation>Server je opět dostupný.</translation>
    </message>
    <message>
        <source>A run on Redis is always live.</source>
        <translation>Běh s Redisem je vždy živý.</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>Běh byl zastaven.</translation>
    </message>
    <message>
        <source>This Python lacks the redis package. Install it with %1, or on Debian with %2.</source>
        <translation>Tomuto Pythonu chybí balíček redis. Nainstalujte ho příkazem %1, na Debianu příkazem %2.</translation>
    </message>
    <message>
        <source>This code needs a Redis server. You can go on without it: read the code and work out what it prints.</source>
        <translation>Tento kód potřebuje server Redis. Jde to i bez něj: přečtěte si kód a odvoďte, co vypíše.</translation>
    </message>
    <message>
        <source>It runs in this window.</source>
        <translation>Běží v tomto okně.</translation>
    </message>
    <message>
        <source>It runs in another program: %1</source>
        <translation>Běží v jiném programu: %1</translation>
    </message>
    <message>
        <source>A Redis server keeps no history, so this order has no story to show.</source>
        <translation>Server Redis neuchovává historii, takže příběh této objednávky nelze ukázat.</translation>
    </message>
    <message>
        <source>The workers are waiting for orders from Redis.</source>
        <translation>Workery čekají na objednávky z Redisu.</translation>
    </message>
    <message>
        <source>Connect to a Redis server</source>
        <translation>Připojit se k serveru Redis</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresa</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Heslo</translation>
    </message>
    <message>
        <source>Queue&apos;s name</source>
        <translation>Název fronty</translation>
    </message>
    <message>
        <source>Name of my taxis</source>
        <translation>Jméno mých taxi</translation>
    </message>
    <message>
        <source>Only help: bring workers, but send no orders</source>
        <translation>Jen pomáhat: dodat workery, ale neposílat objednávky</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Připojit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln taxi(s)</source>
        <translation>
            <numerusform>%Ln taxi</numerusform>
            <numerusform>%Ln taxi</numerusform>
            <numerusform>%Ln taxi</numerusform>
        </translation>
    </message>
    <message>
        <source>Start Redis on this computer</source>
        <translation>Spustit Redis na tomto počítači</translation>
    </message>
    <message>
        <source>Connect to a Redis server…</source>
        <translation>Připojit se k serveru Redis…</translation>
    </message>
    <message>
        <source>The queue can live on a real Redis server, where other programs can push orders and bring workers. A server that QueueLab starts is for you alone, and ends with QueueLab.</source>
        <translation>Fronta může být na skutečném serveru Redis, kde mohou jiné programy vkládat objednávky a dodávat workery. Server spuštěný aplikací QueueLab je jen váš a skončí spolu s ní.</translation>
    </message>
    <message>
        <source>Commands
a second</source>
        <translation>Příkazů
za sekundu</translation>
    </message>
    <message>
        <source>Blocked
clients</source>
        <translation>Blokovaní
klienti</translation>
    </message>
    <message>
        <source>Wait for
a worker</source>
        <translation>Čekání na
worker</translation>
    </message>
    <message>
        <source>Permits</source>
        <translation>Povolení</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Seznamy</translation>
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
        <translation>Stanoviště taxi · bez vůdce</translation>
    </message>
    <message>
        <source>Permits: %1 of %2 free</source>
        <translation>Volná povolení: %1 z %2</translation>
    </message>
    <message>
        <source>joining</source>
        <translation>řadí se</translation>
    </message>
    <message>
        <source>polling</source>
        <translation>ptá se</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blokované</translation>
    </message>
    <message>
        <source>no permit</source>
        <translation>bez povolení</translation>
    </message>
    <message>
        <source>Order %1 is lost: it was popped, and its worker died.</source>
        <translation>Objednávka %1 je ztracena: byla odebrána a její worker spadl.</translation>
    </message>
    <message>
        <source>The message is over 64 KB</source>
        <translation>Zpráva má přes 64 kB</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows.</source>
        <translation>%1 překračuje limit %2 řádků.</translation>
    </message>
    <message>
        <source>That is not the address of a Redis server. Write it as %1 or %2.</source>
        <translation>To není adresa serveru Redis. Zapište ji jako %1 nebo %2.</translation>
    </message>
    <message>
        <source>A queue&apos;s name has 1 to 64 letters, digits, dots, hyphens or underscores.</source>
        <translation>Název fronty má 1 až 64 písmen, číslic, teček, spojovníků nebo podtržítek.</translation>
    </message>
    <message>
        <source>Neither redis-server nor valkey-server was found. On Debian, install it with: %1</source>
        <translation>Nebyl nalezen redis-server ani valkey-server. Na Debianu ho nainstalujete příkazem: %1</translation>
    </message>
    <message>
        <source>The Redis server did not start: %1</source>
        <translation>Server Redis se nespustil: %1</translation>
    </message>
    <message>
        <source>The server at %1 cannot be reached (%2). Is it running?</source>
        <translation>Server %1 není dostupný (%2). Běží?</translation>
    </message>
    <message>
        <source>The server at %1 does not answer. It may be frozen, or the network is down.</source>
        <translation>Server %1 neodpovídá. Možná zamrzl, nebo nefunguje síť.</translation>
    </message>
    <message>
        <source>The server at %1 wants another password or user name.</source>
        <translation>Server %1 vyžaduje jiné heslo nebo uživatelské jméno.</translation>
    </message>
    <message>
        <source>The server at %1 does not let this user work on this queue. Check the queue&apos;s name and the server&apos;s ACL.</source>
        <translation>Server %1 tomuto uživateli nedovoluje s touto frontou pracovat. Zkontrolujte název fronty a ACL serveru.</translation>
    </message>
    <message>
        <source>The key %1 holds a value of the wrong type. Delete it, or choose another name for the queue.</source>
        <translation>Klíč %1 obsahuje hodnotu nesprávného typu. Smažte ho, nebo zvolte jiný název fronty.</translation>
    </message>
    <message>
        <source>The server at %1 is too old. QueueLab needs Redis 6.2 or newer, or Valkey.</source>
        <translation>Server %1 je příliš starý. QueueLab potřebuje Redis 6.2 či novější, případně Valkey.</translation>
    </message>
    <message>
        <source>The queue is full: its capacity is %1. Nothing was pushed.</source>
        <translation>Fronta je plná: její kapacita je %1. Nic nebylo vloženo.</translation>
    </message>
    <message>
        <source>This scenario sets %1, which a queue on Redis does not have.</source>
        <translation>Tento scénář nastavuje %1, což fronta v Redisu nemá.</translation>
    </message>
    <message>
        <source>The server at %1 refused: %2</source>
        <translation>Server %1 odmítl požadavek: %2</translation>
    </message>
    <message>
        <source>Polling</source>
        <translation>Polling</translation>
    </message>
    <message>
        <source>Every thread blocks</source>
        <translation>Blokuje každé vlákno</translation>
    </message>
    <message>
        <source>Behind a semaphore</source>
        <translation>Za semaforem</translation>
    </message>
    <message>
        <source>BLPOP, unacknowledged</source>
        <translation>BLPOP bez potvrzení</translation>
    </message>
    <message>
        <source>drive off with the event</source>
        <translation>odjet s událostí</translation>
    </message>
    <message>
        <source>line: asleep · arrow: a wake-up</source>
        <translation>čára: spí · šipka: probuzení</translation>
    </message>
    <message>
        <source>line: asleep · arrow: a promotion</source>
        <translation>čára: spí · šipka: povýšení</translation>
    </message>
    <message>
        <source>Hand-overs to another thread, retries included</source>
        <translation>Předání jinému vláknu, včetně opakovaných pokusů</translation>
    </message>
    <message>
        <source>Run on Redis</source>
        <translation>Běh s Redisem</translation>
    </message>
    <message>
        <source>So it runs without Redis.</source>
        <translation>Poběží tedy bez Redisu.</translation>
    </message>
    <message>
        <source>A run on Redis follows the real clock. It cannot be stepped or rewound.</source>
        <translation>Běh s Redisem se řídí skutečným časem. Nelze ho krokovat ani přetáčet zpět.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another place, or add --force to replace it.</source>
        <translation>%1 už existuje. Zvolte jiné místo, nebo soubor nahraďte volbou --force.</translation>
    </message>
    <message>
        <source>Replace files that exist</source>
        <translation>Nahradit existující soubory</translation>
    </message>
    <message>
        <source>The folder with the hand-ins</source>
        <translation>Složka s odevzdanými pracemi</translation>
    </message>
    <message>
        <source>The folder of a lesson of your own, to mark too</source>
        <translation>Složka vlastní lekce, která se má také obodovat</translation>
    </message>
    <message>
        <source>Its name must end in .xlsx.</source>
        <translation>Název musí končit na .xlsx.</translation>
    </message>
    <message>
        <source>%1 holds no hand-in that can be marked.</source>
        <translation>%1 neobsahuje žádnou práci, kterou lze obodovat.</translation>
    </message>
    <message>
        <source>Hand-ins marked: %1</source>
        <translation>Obodované práce: %1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Zrušeno. Nic nebylo zapsáno.</translation>
    </message>
    <message>
        <source>A built-in lesson&apos;s id, or a lesson&apos;s folder</source>
        <translation>ID vestavěné lekce nebo složka lekce</translation>
    </message>
    <message>
        <source>How many sheets (1 by default)</source>
        <translation>Počet listů (výchozí: 1)</translation>
    </message>
    <message>
        <source>PDF sheets (the default), or Moodle XML</source>
        <translation>Listy v PDF (výchozí), nebo Moodle XML</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>Cílová složka</translation>
    </message>
    <message>
        <source>It must be a folder with a lesson.toml, or one of: %1.</source>
        <translation>Zadejte složku se souborem lesson.toml nebo jednu z těchto lekcí: %1.</translation>
    </message>
    <message>
        <source>Worksheet code…</source>
        <translation>Kód zadání…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Odevzdat…</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>Pro učitele</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>From the folder %1</source>
        <translation>Ze složky %1</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Odebrat ze seznamu</translation>
    </message>
    <message>
        <source>Save a hand-in</source>
        <translation>Uložit soubor k odevzdání</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Uložit…</translation>
    </message>
    <message>
        <source>The file holds your name and your answers in all lessons. Give it to your teacher.</source>
        <translation>Soubor obsahuje vaše jméno a odpovědi ze všech lekcí. Předejte ho učiteli.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Enter your name, so that your teacher knows whose answers these are.</source>
        <translation>Zadejte své jméno, aby učitel věděl, čí jsou to odpovědi.</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>Soubor k odevzdání</translation>
    </message>
    <message>
        <source>Worksheet code</source>
        <translation>Kód zadání</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekce</translation>
    </message>
    <message>
        <source>Glossary, teaching guide, course</source>
        <translation>Slovníček, metodický list, kurz</translation>
    </message>
    <message>
        <source>Start or end a presentation. Page Down and Page Up go through it</source>
        <translation>Spustit nebo ukončit prezentaci. Listuje se klávesami Page Down a Page Up</translation>
    </message>
    <message>
        <source>Room for your working</source>
        <translation>Místo na vaše výpočty</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Hodnocení</translation>
    </message>
    <message>
        <source>Points (of %1)</source>
        <translation>Body (z %1)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Úspěšnost</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Soubor</translation>
    </message>
    <message>
        <source>Common slips</source>
        <translation>Časté chyby</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Studenti</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Úloha</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Chyba</translation>
    </message>
    <message>
        <source>Chose: %1</source>
        <translation>Zvoleno: %1</translation>
    </message>
    <message>
        <source>Left out: it is a copy of %1.</source>
        <translation>Vynecháno: je to kopie souboru %1.</translation>
    </message>
    <message>
        <source>Marked, but %1 has the same name with other answers.</source>
        <translation>Obodováno, ale v souboru %1 je stejné jméno a jiné odpovědi.</translation>
    </message>
    <message>
        <source>Its work on the lesson %1 is not marked. Open that lesson&apos;s folder first.</source>
        <translation>Práce v lekci %1 není obodovaná. Nejdřív otevřete složku této lekce.</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Vynecháno. %1</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Poznámka</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuty</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Draw the backlog over time.</source>
        <translation>Zakreslete, jak se počet nevyřízených zpráv mění v čase.</translation>
    </message>
    <message>
        <source>Enter the missing order number.</source>
        <translation>Zadejte chybějící číslo objednávky.</translation>
    </message>
    <message>
        <source>Connect again from the menu “Run on Redis”.</source>
        <translation>Připojte se znovu z nabídky „Běh s Redisem“.</translation>
    </message>
    <message>
        <source>Copy a lesson to edit</source>
        <translation>Zkopírovat lekci k úpravám</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>Zvolit umístění…</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Nová složka</translation>
    </message>
    <message>
        <source>Edit the copy in any text editor: %1 holds the words, and lesson.toml the steps and numbers. Whenever you save, QueueLab shows the change.</source>
        <translation>Kopii upravte v libovolném textovém editoru: %1 obsahuje texty, lesson.toml kroky a čísla. Po každém uložení QueueLab změnu ukáže.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 už existuje. Zvolte jiný název.</translation>
    </message>
    <message>
        <source>Give the folder a name of up to 32 letters, digits or hyphens.</source>
        <translation>Název složky smí mít nejvýše 32 znaků: písmena, číslice a spojovníky.</translation>
    </message>
    <message>
        <source>Teaching guide</source>
        <translation>Metodický list</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>No hand-in was found. Students save one with “Hand in” on the start page.</source>
        <translation>Nebyla nalezena žádná práce. Studenti ji uloží tlačítkem „Odevzdat“ na úvodní stránce.</translation>
    </message>
    <message>
        <source>The class sees the stage.</source>
        <translation>Třída vidí scénu.</translation>
    </message>
    <message>
        <source>Next plays and pauses the run, and Back restarts it. B blanks the screen.</source>
        <translation>„Dál“ běh spustí a pozastaví, „Zpět“ ho vrátí na začátek. Klávesa B zhasne obrazovku.</translation>
    </message>
    <message>
        <source>The class sees slide %1 of %2 of this step.</source>
        <translation>Třída vidí snímek %1 z %2 tohoto kroku.</translation>
    </message>
    <message>
        <source>Space plays and pauses the run. B blanks the screen.</source>
        <translation>Mezerník běh spustí a pozastaví. Klávesa B zhasne obrazovku.</translation>
    </message>
    <message>
        <source>Present what is open, full screen</source>
        <translation>Promítat otevřený obsah na celou obrazovku</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>Obodovat odevzdané práce…</translation>
    </message>
    <message>
        <source>Copy a lesson to edit…</source>
        <translation>Zkopírovat lekci k úpravám…</translation>
    </message>
    <message>
        <source>Open a lesson&apos;s folder…</source>
        <translation>Otevřít složku lekce…</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Otevřít složku</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Uloženo do %1</translation>
    </message>
    <message>
        <source>In Moodle, import %1 into the question bank as Moodle XML. A quiz can then draw a random question from each category.</source>
        <translation>V Moodlu importujte %1 do banky úloh jako Moodle XML. Test pak může z každé kategorie losovat náhodnou úlohu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Nahradit</translation>
    </message>
    <message>
        <source>Save into a folder…</source>
        <translation>Uložit do složky…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formát</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Jména</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Sada</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Taková složka neexistuje.</translation>
    </message>
    <message>
        <source>A name has more than %1 characters. Put each name on a line of its own.</source>
        <translation>Některé jméno má více než %1 znaků. Každé jméno napište na samostatný řádek.</translation>
    </message>
    <message>
        <source>The list must have 1 to %1 names, one on each line.</source>
        <translation>Seznam musí mít 1 až %1 jmen, každé na samostatném řádku.</translation>
    </message>
    <message>
        <source>This is not Unicode text. Save the file as plain text in UTF-8.</source>
        <translation>Toto není text v Unicode. Uložte soubor jako prostý text v UTF-8.</translation>
    </message>
    <message>
        <source>This is not a hand-in from QueueLab.</source>
        <translation>Toto není soubor k odevzdání z QueueLabu.</translation>
    </message>
    <message>
        <source>Teaching, view and help</source>
        <translation>Výuka, zobrazení a nápověda</translation>
    </message>
    <message>
        <source>On the stage, choose a taxi or an order, and open it</source>
        <translation>Na scéně vybrat a otevřít taxi nebo objednávku</translation>
    </message>
    <message>
        <source>Larger or smaller text</source>
        <translation>Větší nebo menší text</translation>
    </message>
    <message>
        <source>QueueLab is free software under the GPL-3.0, with no warranty.</source>
        <translation>Jde o svobodný software pod licencí GPL-3.0, bez záruky.</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lekce %1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Podrobnosti</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Větší text</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Menší text</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Běžná velikost textu</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Omezit pohyb</translation>
    </message>
    <message>
        <source>One thread (the default), threads that take turns (the default with --invoices), or threads that race</source>
        <translation>Jedno vlákno (výchozí), vlákna, která se střídají (výchozí s --invoices), nebo vlákna, která soupeří</translation>
    </message>
    <message>
        <source>Computing the run: it has reached %1. Press Escape to cancel.</source>
        <translation>Výpočet běhu dospěl k času %1. Zrušíte ho klávesou Esc.</translation>
    </message>
    <message>
        <source>The run has stopped. %1 Press Play to start it again.</source>
        <translation>Běh se zastavil. %1 Tlačítkem „Spustit“ ho zahájíte znovu.</translation>
    </message>
    <message>
        <source>The run goes no further: it holds as many orders as the window keeps in memory. Try fewer orders or more workers.</source>
        <translation>Běh dál nepokračuje: víc objednávek okno v paměti neudrží. Zkuste méně objednávek nebo více workerů.</translation>
    </message>
    <message>
        <source>An error occurred: %1.</source>
        <translation>Došlo k chybě: %1.</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>Počítači došla paměť.</translation>
    </message>
    <message>
        <source>The system cannot start any more threads.</source>
        <translation>Systém nemůže spustit další vlákna.</translation>
    </message>
    <message>
        <source>Looking for new numbers</source>
        <translation>Hledají se nová čísla</translation>
    </message>
    <message>
        <source>Checking the lesson %1</source>
        <translation>Kontroluje se lekce %1</translation>
    </message>
    <message>
        <source>Wait in each minute (s)</source>
        <translation>Čekání v každé minutě (s)</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, nejméně</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>nejméně %1</translation>
    </message>
    <message>
        <source>This run piles up more than the limit of %1 orders at once. Add workers, set queue.capacity, or shorten the run.</source>
        <translation>V tomto běhu se nahromadí více objednávek, než dovoluje limit (%1 současně). Přidejte workery, nastavte queue.capacity nebo běh zkraťte.</translation>
    </message>
    <message>
        <source>Still waiting</source>
        <translation>Stále čeká</translation>
    </message>
    <message>
        <source>Your progress is not being saved. QueueLab keeps trying.</source>
        <translation>Váš postup se neukládá. QueueLab to zkouší dál.</translation>
    </message>
    <message>
        <source>Your progress cannot be read or saved just now. QueueLab keeps trying.</source>
        <translation>Váš postup teď nelze načíst ani uložit. QueueLab to zkouší dál.</translation>
    </message>
    <message>
        <source>That is not a number. Type one such as %1 or %2.</source>
        <translation>To není číslo. Napište například %1 nebo %2.</translation>
    </message>
    <message>
        <source>Add progress from a file…</source>
        <translation>Přidat postup ze souboru…</translation>
    </message>
    <message>
        <source>Your latest answers are not saved</source>
        <translation>Vaše poslední odpovědi nejsou uloženy</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Uložit kopii…</translation>
    </message>
    <message>
        <source>Save a copy in another place, such as a USB stick. To go on from it later, choose “Add progress from a file” under your name on the start page.</source>
        <translation>Uložte kopii jinam, třeba na USB disk. Až budete chtít pokračovat, klikněte na úvodní stránce na své jméno a zvolte „Přidat postup ze souboru“.</translation>
    </message>
    <message>
        <source>Close without them</source>
        <translation>Zavřít bez uložení</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>Složka %1 nereaguje.</translation>
    </message>
    <message>
        <source>No progress was added.</source>
        <translation>Žádný postup nebyl přidán.</translation>
    </message>
    <message>
        <source>There is no room for temporary files in %1.</source>
        <translation>Ve složce %1 není místo pro dočasné soubory.</translation>
    </message>
    <message>
        <source>Your choice holds only until QueueLab is closed.</source>
        <translation>Vaše volba platí jen do zavření QueueLabu.</translation>
    </message>
    <message>
        <source>Unsaved scenarios</source>
        <translation>Neuložené scénáře</translation>
    </message>
    <message>
        <source>What you changed is kept in the scenario&apos;s menu, under “Unsaved scenarios”.</source>
        <translation>Své změny najdete v nabídce scénáře pod položkou „Neuložené scénáře“.</translation>
    </message>
    <message>
        <source>This is the scenario that you changed and did not save.</source>
        <translation>Toto je scénář, který jste změnili a neuložili.</translation>
    </message>
    <message>
        <source>An unsaved scenario was not opened.</source>
        <translation>Neuložený scénář se nepodařilo otevřít.</translation>
    </message>
    <message>
        <source>QueueLab ended abruptly when it last opened it.</source>
        <translation>Při jeho posledním otevření QueueLab nečekaně skončil.</translation>
    </message>
    <message>
        <source>It has been set aside as %1</source>
        <translation>Scénář byl odložen do souboru %1</translation>
    </message>
    <message>
        <source>Your changes to the scenario cannot be kept for the next start.</source>
        <translation>Vaše změny scénáře nelze uchovat pro příští spuštění.</translation>
    </message>
    <message>
        <source>You can save the scenario elsewhere, from its menu.</source>
        <translation>Scénář můžete z jeho nabídky uložit jinam.</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>Zavřít a změny zahodit</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>Žádné nejsou</translation>
    </message>
    <message>
        <source>The run ends after %1, so the picture shows that moment.</source>
        <translation>Běh končí v čase %1, proto obrázek ukazuje tento okamžik.</translation>
    </message>
    <message numerus="yes">
        <source>It may have up to %Ln decimal(s).</source>
        <translation>
            <numerusform>Hodnota smí mít nejvýše %Ln desetinné místo.</numerusform>
            <numerusform>Hodnota smí mít nejvýše %Ln desetinná místa.</numerusform>
            <numerusform>Hodnota smí mít nejvýše %Ln desetinných míst.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments. A scenario needs a key, such as orders.waiting = 10.</source>
        <translation>Soubor je prázdný nebo obsahuje jen komentáře. Scénář potřebuje nějaký klíč, například orders.waiting = 10.</translation>
    </message>
    <message>
        <source>%1 cannot be %2, so %3 is used.</source>
        <translation>%1 nemůže být %2, proto se použije %3.</translation>
    </message>
    <message>
        <source>The action at 0 s would replace the varied %1 at once, so these runs leave it out.</source>
        <translation>Akce v čase 0 s by měněnou hodnotu %1 ihned nahradila, proto ji tyto běhy vynechávají.</translation>
    </message>
    <message>
        <source>The action at %2 s sets %1 too, so the varied value holds only until then.</source>
        <translation>Akce v čase %2 s také nastavuje %1, takže měněná hodnota platí jen do té doby.</translation>
    </message>
    <message>
        <source>In these runs, a steady rate replaces the list in %1.</source>
        <translation>V těchto bězích se místo seznamu v %1 použije stálé tempo.</translation>
    </message>
    <message>
        <source>%1 makes no difference in this scenario and range.</source>
        <translation>%1 nemá v tomto scénáři a rozsahu žádný vliv.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Řádek %1: %2</translation>
    </message>
    <message>
        <source>Use no thousands separator.</source>
        <translation>Nepoužívejte oddělovač tisíců.</translation>
    </message>
    <message>
        <source>The scenario was opened with rounded numbers.</source>
        <translation>Scénář byl otevřen se zaokrouhlenými čísly.</translation>
    </message>
    <message>
        <source>The most orders that a worker claims at once while they are quick (128 by default)</source>
        <translation>Nejvyšší počet objednávek, které si worker vezme najednou, dokud se vyřizují rychle (výchozí 128)</translation>
    </message>
    <message>
        <source>The server at %1 has no memory left. Nothing was pushed. Let workers empty the queue, or raise its maxmemory.</source>
        <translation>Serveru na adrese %1 došla paměť. Nic nebylo vloženo. Nechte workery frontu vyprázdnit, nebo na serveru zvyšte maxmemory.</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Kód</translation>
    </message>
    <message>
        <source>The Redis server did not start, and gave no reason. Is there free space in %1?</source>
        <translation>Server Redis se nespustil a neuvedl důvod. Je ve složce %1 volné místo?</translation>
    </message>
    <message>
        <source>Check a program for a task of the code lab</source>
        <translation>Zkontrolovat program k úloze z programátorské dílny</translation>
    </message>
    <message>
        <source>Such as blocking-queue</source>
        <translation>Například blocking-queue</translation>
    </message>
    <message>
        <source>The Python file</source>
        <translation>Soubor v Pythonu</translation>
    </message>
    <message>
        <source>Take the task from a lesson of your own</source>
        <translation>Vzít úlohu z vlastní lekce</translation>
    </message>
    <message>
        <source>There is no task “%1”. These are the tasks: %2</source>
        <translation>Úloha „%1“ neexistuje. Úlohy jsou tyto: %2</translation>
    </message>
    <message>
        <source>Tab indents. To leave the editor, press Escape and then Tab.</source>
        <translation>Tab odsazuje. Editor opustíte klávesou Escape a potom Tab.</translation>
    </message>
    <message>
        <source>The code would be longer than %1 characters, so nothing was changed.</source>
        <translation>Kód by byl delší než %1 znaků, proto se nic nezměnilo.</translation>
    </message>
    <message>
        <source>Python file</source>
        <translation>Soubor Pythonu</translation>
    </message>
    <message>
        <source>The code was saved as %1.</source>
        <translation>Kód byl uložen jako %1.</translation>
    </message>
    <message>
        <source>waits for lock</source>
        <translation>čeká na zámek</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>spí</translation>
    </message>
    <message>
        <source>awake</source>
        <translation>vzhůru</translation>
    </message>
    <message>
        <source>The stand-in for Redis does not have “%1”. It knows the list commands, delete, exists and pipelines with watch. Check the spelling, or solve the task with those.</source>
        <translation>Náhrada Redisu nezná „%1“. Umí příkazy pro seznamy, delete, exists a pipeline s watch. Zkontrolujte zápis, nebo úlohu vyřešte s nimi.</translation>
    </message>
    <message>
        <source>Your file uses %1, but here QueueLab starts the threads. Remove it, or put your own test under if __name__ == &quot;__main__&quot;:</source>
        <translation>Váš soubor používá %1, ale vlákna tady spouští QueueLab. Odstraňte to, nebo dejte vlastní test pod if __name__ == &quot;__main__&quot;:</translation>
    </message>
    <message>
        <source>The same schedule gave two different runs. Does the program depend on chance, the date or a file?</source>
        <translation>Stejný průběh dopadl pokaždé jinak. Nezávisí program na náhodě, datu nebo souboru?</translation>
    </message>
    <message>
        <source>Python ended in the middle of your program. Does it end the process, or use too much memory?</source>
        <translation>Python skončil uprostřed vašeho programu. Neukončuje program proces nebo nezabírá příliš mnoho paměti?</translation>
    </message>
    <message>
        <source>The task&apos;s driver has a fault, which its author must mend: %1</source>
        <translation>Řídicí skript úlohy má chybu, kterou musí opravit jeho autor: %1</translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2</source>
        <translation>Do dočasné složky %1 nelze zapisovat: %2</translation>
    </message>
    <message>
        <source>The task needs %1, which your file does not define. Check the spelling and the indentation.</source>
        <translation>Úloha potřebuje %1, ale váš soubor to nedefinuje. Zkontrolujte zápis a odsazení.</translation>
    </message>
    <message>
        <source>%1 returned %2, but it should have waited for an order.</source>
        <translation>Volání %1 vrátilo %2, ale mělo čekat na objednávku.</translation>
    </message>
    <message>
        <source>%1 returned %2, but it should have returned %3.</source>
        <translation>Volání %1 vrátilo %2, ale mělo vrátit %3.</translation>
    </message>
    <message>
        <source>%1 raised %2, although there was room.</source>
        <translation>Volání %1 vyvolalo %2, ačkoli bylo volné místo.</translation>
    </message>
    <message>
        <source>%1 was called with %2, but it needs %3.</source>
        <translation>Funkce %1 dostala %2, ale potřebuje %3.</translation>
    </message>
    <message>
        <source>Each call of work_one must wait for one order, and call process once.</source>
        <translation>Každé volání work_one musí počkat na jednu objednávku a jednou zavolat process.</translation>
    </message>
    <message>
        <source>%1 processes order %2, which another thread has selected.</source>
        <translation>%1 zpracovává objednávku %2, kterou ze select dostalo jiné vlákno.</translation>
    </message>
    <message>
        <source>%1 has left join() before the shutdown. A thread goes back to the rank after each event.</source>
        <translation>%1 opouští join() ještě před vypnutím. Vlákno se po každé události vrací na stanoviště.</translation>
    </message>
    <message>
        <source>The connection dropped during %1, but the ConnectionError did not reach the caller.</source>
        <translation>Během %1 spadlo spojení, ale ConnectionError se k volajícímu nedostala.</translation>
    </message>
    <message>
        <source>Too few threads block on the server: %1, where there should be %2.</source>
        <translation>Na serveru je blokováno příliš málo vláken: %1 místo %2.</translation>
    </message>
    <message>
        <source>%1 has sent no bill, although this message has had none.</source>
        <translation>Volání %1 neposlalo fakturu, ačkoli tato zpráva ještě žádnou nemá.</translation>
    </message>
    <message>
        <source>Order %1 is lost: it is not in the queue, and no taxi has delivered it.</source>
        <translation>Objednávka %1 se ztratila: není ve frontě a žádné taxi ji nedoručilo.</translation>
    </message>
    <message>
        <source>Order %1 is delivered twice.</source>
        <translation>Objednávka %1 je doručena dvakrát.</translation>
    </message>
    <message>
        <source>%1 waits for ever in line %2, although order %3 is there.</source>
        <translation>%1 čeká na řádku %2 navždy, ačkoli objednávka %3 je k dispozici.</translation>
    </message>
    <message>
        <source>%1 waits for ever in line %2, so %3 never returns.</source>
        <translation>%1 čeká na řádku %2 navždy, takže %3 nikdy neskončí.</translation>
    </message>
    <message>
        <source>Line %1 waits before any thread has started, so nothing can ever wake it.</source>
        <translation>Řádek %1 čeká dřív, než se spustilo jakékoli vlákno, takže ho nemá co probudit.</translation>
    </message>
    <message>
        <source>%1 gets on only because its wait in line %2 times out.</source>
        <translation>%1 pokračuje jen proto, že na řádku %2 vyprší časový limit.</translation>
    </message>
    <message>
        <source>%1 pauses in line %2 and asks again, over and over.</source>
        <translation>%1 na řádku %2 chvíli počká a ptá se znovu, pořád dokola.</translation>
    </message>
    <message>
        <source>%1 waits by running round the loop at line %2 as fast as it can.</source>
        <translation>%1 čeká tak, že co nejrychleji opakuje cyklus u řádku %2.</translation>
    </message>
    <message>
        <source>Two leaders: %1 calls select() while another thread is still in it.</source>
        <translation>Dva vůdci: %1 volá select(), zatímco je v něm ještě jiné vlákno.</translation>
    </message>
    <message>
        <source>%1 is processing, and although another thread is free, nobody is in select().</source>
        <translation>%1 zpracovává událost, a přestože je jiné vlákno volné, v select() nikdo není.</translation>
    </message>
    <message>
        <source>The queue holds more orders than its capacity of %1.</source>
        <translation>Ve frontě je víc objednávek, než dovoluje její kapacita %1.</translation>
    </message>
    <message>
        <source>Too many threads block on the server: %1, where the limit is %2.</source>
        <translation>Na serveru je blokováno příliš mnoho vláken: %1, přičemž limit je %2.</translation>
    </message>
    <message>
        <source>The loop at line %1 never ends.</source>
        <translation>Cyklus u řádku %1 nikdy neskončí.</translation>
    </message>
    <message>
        <source>The program does not come to an end. Does it have an endless loop?</source>
        <translation>Program nekončí. Není v něm nekonečný cyklus?</translation>
    </message>
    <message>
        <source>%1 woke up, but another thread had got there first. The “if” in line %2 does not test again after the wait; a “while” does.</source>
        <translation>%1 se probouzí, ale jiné vlákno bylo rychlejší. „if“ na řádku %2 po čekání podmínku znovu neověří, „while“ ano.</translation>
    </message>
    <message>
        <source>A wake-up is missing: nobody signals %1 after the change that this thread waits for. Signal after every such change.</source>
        <translation>Chybí probuzení: po změně, na kterou vlákno čeká, nikdo nedá signál přes %1. Dejte ho po každé takové změně.</translation>
    </message>
    <message>
        <source>The notify in line %1 woke the wrong thread, which went back to sleep. Wake all of them, or give each kind of waiter its own condition.</source>
        <translation>Volání notify na řádku %1 probudilo nesprávné vlákno a to zase usnulo. Probuďte všechna, nebo dejte každému druhu čekajících vlastní podmínkovou proměnnou.</translation>
    </message>
    <message>
        <source>It holds %1 already, and so waits for itself.</source>
        <translation>Vlákno už %1 drží, a čeká tedy samo na sebe.</translation>
    </message>
    <message>
        <source>A deadlock from the order of waiting: %1 holds %2 while it waits in line %3, and %4 needs that lock in line %5.</source>
        <translation>Uváznutí kvůli špatnému pořadí: %1 drží %2 při čekání na řádku %3 a %4 tento zámek potřebuje na řádku %5.</translation>
    </message>
    <message>
        <source>%1 acquired %2 in line %3, and returned without releasing it.</source>
        <translation>%1 získává %2 na řádku %3 a vrací se, aniž zámek uvolní.</translation>
    </message>
    <message>
        <source>Check, then act: %1 looked in line %2, but %3 ran before it could act. Looking and acting must be one step.</source>
        <translation>Nejdřív test, potom akce: %1 testuje na řádku %2, ale před akcí se ke slovu dostane %3. Test a akce musí být jediný krok.</translation>
    </message>
    <message>
        <source>That is polling. A waiting thread should sleep until it is woken.</source>
        <translation>To je polling. Čekající vlákno má spát, dokud ho někdo neprobudí.</translation>
    </message>
    <message>
        <source>A permit has leaked: %1 acquired one of %2 in line %3, and it was never released.</source>
        <translation>Ztratilo se povolení: %1 si ho bere z %2 na řádku %3 a už ho nikdo nevrátí.</translation>
    </message>
    <message>
        <source>The leader must promote a follower before it processes, and hold no lock meanwhile.</source>
        <translation>Vůdce musí před zpracováním povýšit následovníka a během zpracování nesmí držet žádný zámek.</translation>
    </message>
    <message>
        <source>It was acknowledged too early: when the worker died, the server had it no more. It must stay in a list until process has returned.</source>
        <translation>Byla potvrzena příliš brzy: když worker spadl, na serveru už nebyla. Musí zůstat v některém seznamu, dokud process neskončí.</translation>
    </message>
    <message>
        <source>It is still in another list on the server, but recover() has not brought it back.</source>
        <translation>Pořád leží v jiném seznamu na serveru, ale recover() ji nevrátilo.</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Producent</translation>
    </message>
    <message>
        <source>Producer %1</source>
        <translation>Producent %1</translation>
    </message>
    <message>
        <source>So line %1 fails: %2</source>
        <translation>Proto řádek %1 selže: %2</translation>
    </message>
    <message numerus="yes">
        <source>No fault in %Ln schedule(s).</source>
        <translation>
            <numerusform>Žádná chyba v %Ln průběhu.</numerusform>
            <numerusform>Žádná chyba ve %Ln průbězích.</numerusform>
            <numerusform>Žádná chyba v %Ln průbězích.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those are all that differ, with up to two forced switches.</source>
        <translation>Víc různých průběhů s nejvýše dvěma vynucenými přepnutími není.</translation>
    </message>
    <message>
        <source>The program has more schedules than Check can try.</source>
        <translation>Program má víc průběhů, než kolik jich kontrola stihne vyzkoušet.</translation>
    </message>
    <message>
        <source>The worker died at every line.</source>
        <translation>Pád workeru byl vyzkoušen na každém řádku.</translation>
    </message>
    <message>
        <source>The connection dropped at every command.</source>
        <translation>Pád spojení byl vyzkoušen u každého příkazu.</translation>
    </message>
    <message>
        <source>Your code has delivered %1 of %2 orders.</source>
        <translation>Objednávky doručené vaším kódem: %1 z %2.</translation>
    </message>
    <message>
        <source>Refused as the queue was full: %1.</source>
        <translation>Odmítnuto kvůli plné frontě: %1.</translation>
    </message>
    <message>
        <source>Delivered twice: %1.</source>
        <translation>Doručeno dvakrát: %1.</translation>
    </message>
    <message>
        <source>Check can show you why.</source>
        <translation>Kontrola vám může ukázat proč.</translation>
    </message>
    <message>
        <source>It ran on the stand-in, since Redis or Python&apos;s redis package is not installed.</source>
        <translation>Běžel na náhradě Redisu, protože není nainstalován Redis nebo balíček redis pro Python.</translation>
    </message>
    <message>
        <source>The scenario of step %1 needs 1 to %2 workers and 1 to %3 orders, for the student&apos;s code to serve.</source>
        <translation>Scénář kroku %1 potřebuje 1 až %2 workerů a 1 až %3 objednávek, které má kód studenta obsloužit.</translation>
    </message>
    <message>
        <source>There is a no-break space here, which text copied from a document or web page often has. Type the spaces of this line again.</source>
        <translation>Je tu nezlomitelná mezera, která bývá v textu zkopírovaném z dokumentu nebo webu. Napište mezery na tomto řádku znovu.</translation>
    </message>
    <message>
        <source>There is a full-width space here. Switch your input method to English and type an ordinary space.</source>
        <translation>Je tu mezera plné šířky. Přepněte metodu zadávání na angličtinu a napište obyčejnou mezeru.</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1). Delete the line and type it again.</source>
        <translation>Je tu neviditelný znak (%1). Smažte řádek a napište ho znovu.</translation>
    </message>
    <message>
        <source>The character %1 may only stand in a string or a comment.</source>
        <translation>Znak %1 smí být jen v řetězci nebo v komentáři.</translation>
    </message>
    <message>
        <source>%1 is a typographic quote, which Python cannot read. Type the straight quote %2 at both ends of the text.</source>
        <translation>%1 je typografická uvozovka, kterou Python nepřečte. Na oba konce textu napište rovnou uvozovku %2.</translation>
    </message>
    <message>
        <source>%1 is a full-width character, which Python cannot read. Switch your input method to English and type %2 instead.</source>
        <translation>%1 je znak plné šířky, který Python nepřečte. Přepněte metodu zadávání na angličtinu a napište místo něj %2</translation>
    </message>
    <message>
        <source>Python cannot read the character %1. Type %2 instead.</source>
        <translation>Znak %1 Python nepřečte. Napište místo něj %2</translation>
    </message>
    <message>
        <source>The indentation mixes tabs and spaces. Delete it and indent again, with four spaces for each level.</source>
        <translation>V odsazení se míchají tabulátory a mezery. Smažte ho a odsaďte znovu, čtyřmi mezerami na každou úroveň.</translation>
    </message>
    <message>
        <source>After a line that ends with a colon, an indented line must follow. Indent it by four more spaces, or write pass if there is nothing to do yet.</source>
        <translation>Po řádku, který končí dvojtečkou, musí následovat odsazený řádek. Odsaďte ho o další čtyři mezery, nebo napište pass, pokud zatím není co dělat.</translation>
    </message>
    <message>
        <source>This line is indented too far. Line it up with the line before it.</source>
        <translation>Tento řádek je příliš odsazený. Zarovnejte ho s předchozím řádkem.</translation>
    </message>
    <message>
        <source>A try block needs an except or a finally after it, indented as far as the try.</source>
        <translation>Po bloku try musí následovat except nebo finally, odsazené stejně jako try.</translation>
    </message>
    <message>
        <source>This line&apos;s indentation matches no block above it. Line it up with the lines that it belongs to.</source>
        <translation>Odsazení tohoto řádku neodpovídá žádnému bloku nad ním. Zarovnejte ho s řádky, ke kterým patří.</translation>
    </message>
    <message>
        <source>The bracket %1 has no opening bracket of its kind. Check the pairs of brackets.</source>
        <translation>K závorce %1 chybí otevírací závorka stejného druhu. Zkontrolujte dvojice závorek.</translation>
    </message>
    <message>
        <source>The bracket %1 is never closed. Add the missing %2.</source>
        <translation>Závorka %1 není uzavřená. Doplňte chybějící %2.</translation>
    </message>
    <message>
        <source>In Python, an else with a condition is written elif.</source>
        <translation>V Pythonu se else s podmínkou píše elif.</translation>
    </message>
    <message>
        <source>A single = stores a value. To compare two values, write ==.</source>
        <translation>Jedno = ukládá hodnotu. Chcete-li dvě hodnoty porovnat, napište ==.</translation>
    </message>
    <message>
        <source>A colon is missing. A line that begins with %1 must end with one.</source>
        <translation>Chybí dvojtečka. Řádek, který začíná slovem %1, jí musí končit.</translation>
    </message>
    <message>
        <source>A string is not closed. End it with the same quotes that it begins with.</source>
        <translation>Řetězec není uzavřený. Ukončete ho stejnými uvozovkami, jakými začíná.</translation>
    </message>
    <message>
        <source>A method&apos;s first parameter must be self, as in def %1(self, …).</source>
        <translation>Prvním parametrem metody musí být self, jako v def %1(self, …).</translation>
    </message>
    <message>
        <source>Python does not know the name %1. Did you mean %2?</source>
        <translation>Python nezná název %1. Měli jste na mysli %2?</translation>
    </message>
    <message>
        <source>Python does not know the name %1. Add this line at the top: %2</source>
        <translation>Python nezná název %1. Přidejte na začátek tento řádek: %2</translation>
    </message>
    <message>
        <source>Python does not know the name %1. Check its spelling, and that it gets a value before this line runs.</source>
        <translation>Python nezná název %1. Zkontrolujte, zda je napsaný správně a zda dostane hodnotu dřív, než se tento řádek provede.</translation>
    </message>
    <message>
        <source>Python never calls %1. Name it __init__, with two underscores on each side.</source>
        <translation>Python metodu %1 nikdy nezavolá. Pojmenujte ji __init__, se dvěma podtržítky na každé straně.</translation>
    </message>
    <message>
        <source>with needs a lock, and this is not one. Make it once in __init__, with brackets, as in self.lock = threading.Lock(), and write with self.lock:</source>
        <translation>with potřebuje zámek a toto zámek není. Vytvořte ho jednou v __init__, se závorkami, například self.lock = threading.Lock(), a pište with self.lock:</translation>
    </message>
    <message>
        <source>A value here is None, so nothing can be taken from it. A function without return gives None, and so does a Redis pop that finds nothing.</source>
        <translation>Některá hodnota je tu None, takže z ní nelze nic vzít. None vrací funkce bez return a také pop v Redisu, který nic nenajde.</translation>
    </message>
    <message>
        <source>A function or class is used here without being called. Is () missing after its name, here or where you stored it?</source>
        <translation>Funkce nebo třída je tu použita bez zavolání. Nechybí za jejím názvem (), tady nebo tam, kde jste ji uložili?</translation>
    </message>
    <message>
        <source>A list has no popleft(). Use pop(0), or make it a collections.deque.</source>
        <translation>Seznam nemá popleft(). Použijte pop(0), nebo z něj udělejte collections.deque.</translation>
    </message>
    <message>
        <source>A deque&apos;s pop() takes no position. Use popleft() for its first item.</source>
        <translation>Metoda pop() u deque nepřijímá pozici. První prvek vezmete pomocí popleft().</translation>
    </message>
    <message>
        <source>%1 has nothing named %2. Check the spelling, capital letters too.</source>
        <translation>%1 nemá nic s názvem %2. Zkontrolujte zápis, včetně velkých písmen.</translation>
    </message>
    <message>
        <source>This %1 has no %2. Check the spelling, and that the class defines it or __init__ sets self.%2.</source>
        <translation>Tento objekt %1 nemá %2. Zkontrolujte zápis a ověřte, zda to třída definuje nebo zda __init__ nastavuje self.%2.</translation>
    </message>
    <message>
        <source>%1() works only while the thread holds the condition&apos;s lock. Call it inside a with block on that condition.</source>
        <translation>%1() funguje, jen když vlákno drží zámek podmínkové proměnné. Volejte ho uvnitř bloku with této proměnné.</translation>
    </message>
    <message>
        <source>A lock is released that is not held. Each release() needs an acquire() before it, and a with block does both by itself.</source>
        <translation>Uvolňuje se zámek, který vlákno nedrží. Každému release() musí předcházet acquire(); blok with udělá obojí sám.</translation>
    </message>
    <message>
        <source>The semaphore is released more often than it was acquired. Give back each permit exactly once.</source>
        <translation>Semafor se uvolňuje častěji, než byl získán. Každé povolení vraťte právě jednou.</translation>
    </message>
    <message>
        <source>The program has started too many threads. Does it start them in an endless loop?</source>
        <translation>Program spustil příliš mnoho vláken. Nespouští je v nekonečném cyklu?</translation>
    </message>
    <message>
        <source>Python finds no module named %1. Check the spelling, capital letters too.</source>
        <translation>Python nenašel modul s názvem %1. Zkontrolujte zápis, včetně velkých písmen.</translation>
    </message>
    <message>
        <source>The local variable %1 has no value yet. Give it one on every path to this line, or write self.%1 if the object should keep it.</source>
        <translation>Lokální proměnná %1 ještě nemá hodnotu. Přiřaďte ji na každé cestě k tomuto řádku, nebo pište self.%1, má-li si ji objekt pamatovat.</translation>
    </message>
    <message>
        <source>The list or deque is empty, so there is nothing to pop. Make sure that it holds something at the very moment when you take from it.</source>
        <translation>Seznam nebo deque je prázdný, takže není co odebrat. Zajistěte, aby v něm něco bylo právě ve chvíli, kdy z něj berete.</translation>
    </message>
    <message>
        <source>There is no item at this position. Positions start at 0, and an empty list has none.</source>
        <translation>Na této pozici žádný prvek není. Pozice začínají od 0 a prázdný seznam žádnou nemá.</translation>
    </message>
    <message>
        <source>The key %1 is not in the dictionary or set. Test for it with in first.</source>
        <translation>Klíč %1 ve slovníku nebo množině není. Nejdřív to ověřte pomocí in.</translation>
    </message>
    <message>
        <source>A function calls itself again and again, without end. Did you mean to call another one of the same name?</source>
        <translation>Funkce donekonečna volá sama sebe. Nechtěli jste zavolat jinou se stejným názvem?</translation>
    </message>
    <message>
        <source>The program wants more memory than it may have. Is something huge, or growing without end?</source>
        <translation>Program chce víc paměti, než smí mít. Není něco obrovské, nebo neroste bez konce?</translation>
    </message>
    <message>
        <source>exit() ends the whole program here. To leave only a function, use return.</source>
        <translation>exit() tu ukončí celý program. Chcete-li opustit jen funkci, použijte return.</translation>
    </message>
    <message>
        <source>This part is not written yet. Put your own code in place of raise NotImplementedError.</source>
        <translation>Tato část ještě není napsaná. Nahraďte raise NotImplementedError vlastním kódem.</translation>
    </message>
    <message>
        <source>A number is divided by zero. Test the divisor first.</source>
        <translation>Číslo se dělí nulou. Nejdřív zkontrolujte dělitele.</translation>
    </message>
    <message>
        <source>Python %1 or newer was not found. Get it from python.org, or on Debian with: sudo apt install python3</source>
        <translation>Python %1 nebo novější nebyl nalezen. Získáte ho na python.org, v Debianu příkazem: sudo apt install python3</translation>
    </message>
    <message>
        <source>QUEUELAB_PYTHON names %1, which does not start as a Python.</source>
        <translation>QUEUELAB_PYTHON uvádí %1, což nelze spustit jako Python.</translation>
    </message>
    <message>
        <source>Python %1 (%2) is too old. Get %3 or newer from python.org.</source>
        <translation>Python %1 (%2) je příliš starý. Verzi %3 nebo novější získáte na python.org.</translation>
    </message>
    <message>
        <source>Python %1 lacks the redis package. Install it with %2, or on Debian with %3.</source>
        <translation>Pythonu %1 chybí balíček redis. Nainstalujte ho příkazem %2, v Debianu příkazem %3.</translation>
    </message>
    <message>
        <source>calls %1</source>
        <translation>volá %1</translation>
    </message>
    <message>
        <source>the call returns</source>
        <translation>volání končí</translation>
    </message>
    <message>
        <source>the call returns %1</source>
        <translation>volání vrací %1</translation>
    </message>
    <message>
        <source>raises %1</source>
        <translation>vyvolá %1</translation>
    </message>
    <message>
        <source>the connection drops</source>
        <translation>spojení padá</translation>
    </message>
    <message>
        <source>acquires %1</source>
        <translation>získá %1</translation>
    </message>
    <message>
        <source>releases %1</source>
        <translation>uvolní %1</translation>
    </message>
    <message>
        <source>releases the lock</source>
        <translation>uvolní zámek</translation>
    </message>
    <message>
        <source>wakes up, and has the lock again</source>
        <translation>probudí se a má znovu zámek</translation>
    </message>
    <message>
        <source>its wait times out</source>
        <translation>vyprší časový limit</translation>
    </message>
    <message>
        <source>notifies %1, where nobody sleeps</source>
        <translation>dá signál přes %1, kde nikdo nespí</translation>
    </message>
    <message>
        <source>notifies %1 (woken: %2)</source>
        <translation>dá signál přes %1 (probouzí se: %2)</translation>
    </message>
    <message>
        <source>sets %1</source>
        <translation>nastaví %1</translation>
    </message>
    <message>
        <source>clears %1</source>
        <translation>vynuluje %1</translation>
    </message>
    <message>
        <source>%1 answers %2</source>
        <translation>%1 odpoví %2</translation>
    </message>
    <message>
        <source>free permits: %1</source>
        <translation>volná povolení: %1</translation>
    </message>
    <message>
        <source>is set</source>
        <translation>nastaveno</translation>
    </message>
    <message>
        <source>is not set</source>
        <translation>nenastaveno</translation>
    </message>
    <message>
        <source>lock is free</source>
        <translation>zámek je volný</translation>
    </message>
    <message>
        <source>%1 holds the lock</source>
        <translation>zámek drží %1</translation>
    </message>
    <message>
        <source>nobody asleep</source>
        <translation>nikdo nespí</translation>
    </message>
    <message>
        <source>asleep: %1</source>
        <translation>spí: %1</translation>
    </message>
    <message>
        <source>waiting: %1</source>
        <translation>čeká: %1</translation>
    </message>
    <message>
        <source>The worker&apos;s process dies. No finally runs, and only the server remembers anything.</source>
        <translation>Proces workeru padá. Žádné finally se neprovede a něco si pamatuje jen server.</translation>
    </message>
    <message>
        <source>%1 runs line %2.</source>
        <translation>%1 provádí řádek %2.</translation>
    </message>
    <message>
        <source>%1 runs.</source>
        <translation>%1 běží.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, řádek %2</translation>
    </message>
    <message>
        <source>has not begun</source>
        <translation>ještě neběží</translation>
    </message>
    <message>
        <source>next: line %1</source>
        <translation>na řadě je řádek %1</translation>
    </message>
    <message>
        <source>can go on</source>
        <translation>může pokračovat</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>čeká na %1</translation>
    </message>
    <message>
        <source>sleeps on %1</source>
        <translation>spí na %1</translation>
    </message>
    <message>
        <source>blocks on the server</source>
        <translation>čeká na serveru</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>čeká</translation>
    </message>
    <message>
        <source>is on a long trip</source>
        <translation>je na dlouhé jízdě</translation>
    </message>
    <message>
        <source>waits until all is quiet</source>
        <translation>čeká, až bude klid</translation>
    </message>
    <message>
        <source>has ended</source>
        <translation>hotovo</translation>
    </message>
    <message>
        <source>The program prints too much. The rest is left out.</source>
        <translation>Program vypisuje příliš mnoho. Zbytek je vynechán.</translation>
    </message>
    <message>
        <source>These taxis wait for your code. Write it, and press Check.</source>
        <translation>Taxi čekají na váš kód. Napište ho a stiskněte Zkontrolovat.</translation>
    </message>
    <message>
        <source>Here your code drives the taxis. Change it, and press Check or Run.</source>
        <translation>Tady váš kód řídí taxi. Upravte ho a stiskněte Zkontrolovat nebo Spustit.</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konzole</translation>
    </message>
    <message>
        <source>Send a command from the console below.</source>
        <translation>Pošlete příkaz z konzole dole.</translation>
    </message>
    <message>
        <source>Replies to client %1</source>
        <translation>Odpovědi klientovi %1</translation>
    </message>
    <message>
        <source>Command of client %1</source>
        <translation>Příkaz klienta %1</translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation>Klient %1</translation>
    </message>
    <message>
        <source>That is a different list. The queue is %1.</source>
        <translation>To je jiný seznam. Fronta se jmenuje %1.</translation>
    </message>
    <message>
        <source>Lines not shown: %1</source>
        <translation>Nezobrazené řádky: %1</translation>
    </message>
    <message>
        <source>Stopped. The client has taken nothing.</source>
        <translation>Zastaveno. Klient nic neodebral.</translation>
    </message>
    <message>
        <source>The command was carried out, but its reply is over %1 MB and is not shown.</source>
        <translation>Příkaz se provedl, ale jeho odpověď má přes %1 MB a nezobrazí se.</translation>
    </message>
    <message>
        <source>Blocked, waiting…</source>
        <translation>Blokován, čeká…</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>Čeká se na server…</translation>
    </message>
    <message>
        <source>Type a command, then Enter</source>
        <translation>Napište příkaz a stiskněte Enter</translation>
    </message>
    <message>
        <source>The queue is the list %1. Click a command above to fill it in.</source>
        <translation>Fronta je seznam %1. Kliknutím na příkaz nahoře ho vyplníte.</translation>
    </message>
    <message>
        <source>adds an order at the back</source>
        <translation>přidá objednávku na konec</translation>
    </message>
    <message>
        <source>adds an order, if there is room</source>
        <translation>přidá objednávku, je-li místo</translation>
    </message>
    <message>
        <source>acknowledges a finished order</source>
        <translation>potvrdí hotovou objednávku</translation>
    </message>
    <message>
        <source>ends the claim of an unfinished order</source>
        <translation>ukončí zamluvení nehotové objednávky</translation>
    </message>
    <message>
        <source>puts an order back in the list</source>
        <translation>vrátí objednávku do seznamu</translation>
    </message>
    <message>
        <source>asks for a permit</source>
        <translation>požádá o povolení</translation>
    </message>
    <message>
        <source>releases a permit</source>
        <translation>uvolní povolení</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Doslova</translation>
    </message>
    <message>
        <source>Taxi %1 is a client that has blocked. It sleeps until an order comes.</source>
        <translation>Taxi %1 je zablokovaný klient. Spí, dokud nepřijde objednávka.</translation>
    </message>
    <message>
        <source>Taxi %1 waits no longer: that client has got its reply, or has given up.</source>
        <translation>Taxi %1 už nečeká: klient dostal odpověď, nebo to vzdal.</translation>
    </message>
    <message>
        <source>Enter sends the corrected line below.</source>
        <translation>Enter odešle opravený řádek dole.</translation>
    </message>
    <message>
        <source>A command may have at most %1 characters.</source>
        <translation>Příkaz smí mít nejvýše %1 znaků.</translation>
    </message>
    <message>
        <source>The line has a full-width or other special space (%1), where Redis needs a plain one.</source>
        <translation>V řádku je zvláštní mezera (%1), ale Redis tam potřebuje obyčejnou.</translation>
    </message>
    <message>
        <source>The line has the character %1 (%2), where Redis needs the plain %3.</source>
        <translation>V řádku je znak %1 (%2), ale Redis tam potřebuje obyčejný znak %3.</translation>
    </message>
    <message>
        <source>A quote is not closed, or no space follows it. Write a text as %1.</source>
        <translation>Uvozovky nejsou uzavřené, nebo za nimi chybí mezera. Text pište takto: %1.</translation>
    </message>
    <message>
        <source>Redis reads a timeout only with a decimal point: %1, not %2.</source>
        <translation>Redis čte časový limit jen s desetinnou tečkou: %1, ne %2.</translation>
    </message>
    <message>
        <source>Others use this server too, so the console does not send %1 to it.</source>
        <translation>Tento server používají i jiní, proto mu konzole %1 nepošle.</translation>
    </message>
    <message>
        <source>On a shared server, the console uses only keys that start with %1, and %2 does not.</source>
        <translation>Na sdíleném serveru používá konzole jen klíče, které začínají na %1, a %2 tak nezačíná.</translation>
    </message>
    <message>
        <source>QueueLab keeps its own records in %1. The console may only read them.</source>
        <translation>V %1 si QueueLab vede vlastní záznamy. Konzole je smí jen číst.</translation>
    </message>
    <message>
        <source>The console has no command %1. It has: %2.</source>
        <translation>Konzole nezná příkaz %1. Zná: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The main program is over, but %n thread(s) of it did not end. Press Stop when you are done.</source>
        <translation>
            <numerusform>Hlavní program skončil, ale %n vlákno ještě ne. Až budete hotovi, stiskněte Zastavit.</numerusform>
            <numerusform>Hlavní program skončil, ale %n vlákna ještě ne. Až budete hotovi, stiskněte Zastavit.</numerusform>
            <numerusform>Hlavní program skončil, ale %n vláken ještě ne. Až budete hotovi, stiskněte Zastavit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program is waiting. It may do so until you press Stop.</source>
        <translation>Program čeká. Smí čekat, dokud nestisknete Zastavit.</translation>
    </message>
    <message>
        <source>The program is running…</source>
        <translation>Program běží…</translation>
    </message>
    <message>
        <source>The program has finished.</source>
        <translation>Program skončil.</translation>
    </message>
    <message>
        <source>The program has finished, and printed nothing. Use print() to see a value.</source>
        <translation>Program skončil a nic nevypsal. Hodnotu zobrazíte pomocí print().</translation>
    </message>
    <message>
        <source>The program ended itself with exit() in line %1.</source>
        <translation>Program se sám ukončil voláním exit() na řádku %1.</translation>
    </message>
    <message>
        <source>You stopped the program.</source>
        <translation>Program jste zastavili.</translation>
    </message>
    <message>
        <source>Python ended unexpectedly. It may have crashed or run out of memory.</source>
        <translation>Python nečekaně skončil. Možná spadl nebo mu došla paměť.</translation>
    </message>
    <message>
        <source>The program was stopped after computing for %1 without a pause. Does it have an endless loop?</source>
        <translation>Program byl zastaven, protože počítal %1 bez přestávky. Není v něm nekonečný cyklus?</translation>
    </message>
    <message>
        <source>You can go on without it: read the code and work out what it prints.</source>
        <translation>Pokračovat můžete i bez něj: přečtěte si kód a odvoďte, co vypíše.</translation>
    </message>
    <message>
        <source>The code cannot run, because nothing can be written to %1. Is the disk full?</source>
        <translation>Kód nelze spustit, protože do %1 nejde zapisovat. Není plný disk?</translation>
    </message>
    <message>
        <source>Save as .py</source>
        <translation>Uložit jako .py</translation>
    </message>
    <message>
        <source>The example is back as it was. %1 brings back your code.</source>
        <translation>Příklad je zase v původní podobě. Svůj kód vrátíte pomocí %1.</translation>
    </message>
    <message>
        <source>waits here</source>
        <translation>čeká zde</translation>
    </message>
    <message>
        <source>print needs brackets around what it prints: print(…).</source>
        <translation>print potřebuje závorky kolem toho, co vypisuje: print(…).</translation>
    </message>
    <message>
        <source>+ cannot join a text and a number. Turn the number into text with str(…), or the text into a number with int(…).</source>
        <translation>+ neumí spojit text a číslo. Převeďte číslo na text pomocí str(…), nebo text na číslo pomocí int(…).</translation>
    </message>
    <message>
        <source>No Redis server answers there. To reach the one of this step, write: %1</source>
        <translation>Tam žádný server Redis neodpovídá. K serveru tohoto kroku se připojíte takto: %1</translation>
    </message>
    <message>
        <source>The solution of step %1</source>
        <translation>Řešení kroku %1</translation>
    </message>
    <message>
        <source>Your code from step %1</source>
        <translation>Váš kód z kroku %1</translation>
    </message>
    <message>
        <source>Drag a line, or choose it and press ↑ or ↓.</source>
        <translation>Řádek přetáhněte, nebo ho vyberte a stiskněte ↑ či ↓.</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Řádek %1 z %2</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Znovu zamíchat</translation>
    </message>
    <message>
        <source>The letters in order</source>
        <translation>Písmena ve správném pořadí</translation>
    </message>
    <message>
        <source>Move the lines first. They are not in a right order yet.</source>
        <translation>Nejdřív řádky přesuňte. Zatím nejsou ve správném pořadí.</translation>
    </message>
    <message>
        <source>Line %1 comes too early</source>
        <translation>Řádek %1 přichází příliš brzy</translation>
    </message>
    <message>
        <source>A client has taken orders out of the list.</source>
        <translation>Klient odebral ze seznamu objednávky.</translation>
    </message>
    <message>
        <source>Look for a schedule that breaks your code</source>
        <translation>Hledat průběh, při kterém váš kód selže</translation>
    </message>
    <message>
        <source>Let your code drive the taxis</source>
        <translation>Nechat váš kód řídit taxi</translation>
    </message>
    <message>
        <source>The starting file is back. %1 brings back your code.</source>
        <translation>Výchozí soubor je zpět. %1 vrátí váš kód.</translation>
    </message>
    <message>
        <source>What your code prints appears here.</source>
        <translation>Tady se objeví, co váš kód vypíše.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Krok %1</translation>
    </message>
    <message>
        <source>Check is trying one schedule after another.</source>
        <translation>Kontrola zkouší jeden průběh za druhým.</translation>
    </message>
    <message>
        <source>Your code is driving the taxis, on real threads.</source>
        <translation>Váš kód řídí taxi na skutečných vláknech.</translation>
    </message>
    <message>
        <source>You are the scheduler. Under “Threads”, choose who takes the next step.</source>
        <translation>Plánovačem jste vy. Na kartě Vlákna zvolte, kdo udělá další krok.</translation>
    </message>
    <message>
        <source>This schedule breaks your program. Watch it, step by step.</source>
        <translation>Při tomto průběhu váš program selže. Sledujte ho krok za krokem.</translation>
    </message>
    <message>
        <source>This schedule ends without a fault.</source>
        <translation>Tento průběh končí bez chyby.</translation>
    </message>
    <message>
        <source>Crash the worker</source>
        <translation>Shodit worker</translation>
    </message>
    <message>
        <source>Drop the connection</source>
        <translation>Přerušit spojení</translation>
    </message>
    <message>
        <source>When Check finds a schedule that fails, its steps appear here.</source>
        <translation>Když kontrola najde chybný průběh, objeví se tady jeho kroky.</translation>
    </message>
    <message>
        <source>Press a thread to run it next.</source>
        <translation>Klikněte na vlákno, které má běžet teď.</translation>
    </message>
    <message>
        <source>Click a step to go back and schedule differently.</source>
        <translation>Kliknutím na krok se vrátíte a můžete plánovat jinak.</translation>
    </message>
    <message>
        <source>Be the scheduler</source>
        <translation>Plánovat ručně</translation>
    </message>
    <message>
        <source>Replay the fault</source>
        <translation>Přehrát chybu znovu</translation>
    </message>
    <message>
        <source>In code, indent. After Escape, leave the editor</source>
        <translation>V kódu: odsadit. Po Escape: opustit editor</translation>
    </message>
    <message>
        <source>Python cannot read this line. Look for a slip in it, or at the end of the line before. Python says: %1</source>
        <translation>Python tento řádek nepřečte. Hledejte překlep v něm nebo na konci předchozího řádku. Python hlásí: %1</translation>
    </message>
    <message>
        <source>Python reports an error: %1</source>
        <translation>Python hlásí chybu: %1</translation>
    </message>
    <message>
        <source>New orders a minute: %1. The workers can finish up to %2.</source>
        <translation>Nové objednávky za minutu: %1. Workery zvládnou až %2.</translation>
    </message>
    <message>
        <source>Fill in the table, and the stage will play it.</source>
        <translation>Vyplňte tabulku a scéna ji přehraje.</translation>
    </message>
    <message>
        <source>Press Play, or step through the rows.</source>
        <translation>Stiskněte Spustit, nebo procházejte řádky po jednom.</translation>
    </message>
    <message>
        <source>The list is empty. Each taxi is the client that pops in the row with its number.</source>
        <translation>Seznam je prázdný. Každé taxi je klient, který odebírá v řádku se svým číslem.</translation>
    </message>
    <message>
        <source>RPUSH adds order %1 at the right end of the list.</source>
        <translation>RPUSH přidá objednávku %1 na pravý konec seznamu.</translation>
    </message>
    <message>
        <source>RPUSH wakes client %1, which has waited longest. It gets order %2, and the list stays empty.</source>
        <translation>RPUSH probudí klienta %1, který čeká nejdéle. Ten dostane objednávku %2 a seznam zůstane prázdný.</translation>
    </message>
    <message>
        <source>Client %1 sends LPOP and takes order %2 from the left end.</source>
        <translation>Klient %1 pošle LPOP a odebere zleva objednávku %2.</translation>
    </message>
    <message>
        <source>Client %1 sends BLPOP. Order %2 is there, so it need not wait.</source>
        <translation>Klient %1 pošle BLPOP. Objednávka %2 je v seznamu, takže nemusí čekat.</translation>
    </message>
    <message>
        <source>Client %1 sends LPOP. The list is empty, so it gets nothing, and does not wait.</source>
        <translation>Klient %1 pošle LPOP. Seznam je prázdný, takže nic nedostane a nečeká.</translation>
    </message>
    <message>
        <source>Client %1 sends BLPOP. The list is empty, so it blocks.</source>
        <translation>Klient %1 pošle BLPOP. Seznam je prázdný, a tak se zablokuje.</translation>
    </message>
    <message>
        <source>LLEN answers %1, and changes nothing.</source>
        <translation>LLEN odpoví %1 a nic nezmění.</translation>
    </message>
    <message>
        <source>Every permit is free. Each taxi is a thread.</source>
        <translation>Všechna povolení jsou volná. Každé taxi je vlákno.</translation>
    </message>
    <message>
        <source>Thread %1 acquires a permit and sets to work.</source>
        <translation>Vlákno %1 získá povolení a pustí se do práce.</translation>
    </message>
    <message>
        <source>Thread %1 finds no free permit, so it waits.</source>
        <translation>Vlákno %1 nenajde volné povolení, a tak čeká.</translation>
    </message>
    <message>
        <source>Thread %1 releases its permit. Nobody is waiting, so the permit is free again.</source>
        <translation>Vlákno %1 vrátí povolení. Nikdo nečeká, takže je povolení opět volné.</translation>
    </message>
    <message>
        <source>Thread %1 releases its permit. Thread %2 was waiting, and gets it at once.</source>
        <translation>Vlákno %1 vrátí povolení. Vlákno %2 čekalo a hned ho dostane.</translation>
    </message>
    <message>
        <source>No permit is taken, so this release changes nothing.</source>
        <translation>Žádné povolení není obsazené, takže toto release nic nezmění.</translation>
    </message>
    <message>
        <source>All taxis wait at the rank.</source>
        <translation>Všechna taxi čekají na stanovišti.</translation>
    </message>
    <message>
        <source>Taxi %1 promotes taxi %2 to leader, and drives off to process.</source>
        <translation>Taxi %1 povýší taxi %2 na vůdce a odjede zpracovávat.</translation>
    </message>
    <message>
        <source>Taxi %1 drives off to process. It has no follower to promote, so nobody leads.</source>
        <translation>Taxi %1 odjede zpracovávat. Nemá koho povýšit, takže vůdce chybí.</translation>
    </message>
    <message>
        <source>Taxi %1 is back and finds no leader, so it leads.</source>
        <translation>Taxi %1 je zpátky a vůdce chybí, a tak se jím stane.</translation>
    </message>
    <message>
        <source>Taxi %1 is back. Taxi %2 leads already, so it follows.</source>
        <translation>Taxi %1 je zpátky. Vůdcem už je taxi %2, a tak se stane následovníkem.</translation>
    </message>
    <message>
        <source>Here the stage plays the table, row by row.</source>
        <translation>Zde scéna přehrává tabulku, řádek po řádku.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s) to try afresh</source>
        <translation>
            <numerusform>%Ln úloha k novému pokusu</numerusform>
            <numerusform>%Ln úlohy k novému pokusu</numerusform>
            <numerusform>%Ln úloh k novému pokusu</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>Lekce je hotová</translation>
    </message>
    <message>
        <source>End of the lesson</source>
        <translation>Konec lekce</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>Co si zapamatovat</translation>
    </message>
    <message>
        <source>End of the review</source>
        <translation>Konec opakování</translation>
    </message>
    <message>
        <source>Exercises mastered: %1 of %2</source>
        <translation>Zvládnuté úlohy: %1 z %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s) still open</source>
        <translation>
            <numerusform>Zbývá %Ln úloha</numerusform>
            <numerusform>Zbývají %Ln úlohy</numerusform>
            <numerusform>Zbývá %Ln úloh</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to: %1</source>
        <translation>Přejít na: %1</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Jak dál</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>Úloha %1 z %2</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Další lekce</translation>
    </message>
    <message>
        <source>Every order needs an invoice. Threads write them, and wait their turn like taxis at a rank.</source>
        <translation>Každá objednávka potřebuje fakturu. Vystavují ji vlákna, která čekají v řadě jako taxi na stanovišti.</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>Další pohledy</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>Mezerník</translation>
    </message>
    <message>
        <source>Enter key</source>
        <translation>Klávesa Enter</translation>
    </message>
    <message>
        <source>Tab key</source>
        <translation>Tabulátor</translation>
    </message>
    <message>
        <source>Esc key</source>
        <translation>Klávesa Esc</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Uloženo jako %1</translation>
    </message>
    <message>
        <source>Gate %1</source>
        <translation>Brána %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln čeká</numerusform>
            <numerusform>%Ln čekají</numerusform>
            <numerusform>%Ln čeká</numerusform>
        </translation>
    </message>
    <message>
        <source>A fare takes %1</source>
        <translation>Jízda trvá %1</translation>
    </message>
    <message>
        <source>Hand-overs: %1</source>
        <translation>Předání: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fare(s)</source>
        <translation>
            <numerusform>%Ln jízda</numerusform>
            <numerusform>%Ln jízdy</numerusform>
            <numerusform>%Ln jízd</numerusform>
        </translation>
    </message>
    <message>
        <source>New passengers a minute: %1. The taxis can drive up to %2.</source>
        <translation>Noví cestující za minutu: %1. Taxi odvezou až %2.</translation>
    </message>
    <message>
        <source>The run is over. Fares: %1. Longest wait: %2.</source>
        <translation>Běh skončil. Jízdy: %1. Nejdelší čekání: %2.</translation>
    </message>
    <message>
        <source>Taxi %1 hands the lead to taxi %2 and takes passenger %3.</source>
        <translation>Taxi %1 předává roli vůdce taxi %2 a bere cestujícího %3.</translation>
    </message>
    <message>
        <source>Taxi %1 takes passenger %2. No follower is free, so nobody leads.</source>
        <translation>Taxi %1 bere cestujícího %2. Žádný následovník není volný, takže vůdce teď chybí.</translation>
    </message>
    <message>
        <source>Taxi %1 is the first back from its fare, so it leads.</source>
        <translation>Taxi %1 se vrátilo z jízdy první, a proto je vůdcem.</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>vlevo: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>vpravo: %1</translation>
    </message>
    <message>
        <source>Hand-over queue</source>
        <translation>Předávací fronta</translation>
    </message>
    <message>
        <source>Event handlers</source>
        <translation>Event handlery</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Letadla</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>Cestující</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Město</translation>
    </message>
    <message>
        <source>Passenger %1 comes through gate %2.</source>
        <translation>Cestující %1 přichází bránou %2.</translation>
    </message>
    <message>
        <source>Taxi %1 takes passenger %2.</source>
        <translation>Taxi %1 bere cestujícího %2.</translation>
    </message>
    <message>
        <source>Taxi %1 is back from driving passenger %2.</source>
        <translation>Taxi %1 odvezlo cestujícího %2 a je zpět.</translation>
    </message>
    <message>
        <source>No more passengers come.</source>
        <translation>Další cestující už nepřicházejí.</translation>
    </message>
    <message>
        <source>Passengers now come at %1 a minute.</source>
        <translation>Cestujících za minutu nyní přichází %1.</translation>
    </message>
    <message>
        <source>the taxi rank</source>
        <translation>stanoviště taxi</translation>
    </message>
    <message>
        <source>all the gates</source>
        <translation>všechny brány</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Handle</translation>
    </message>
    <message>
        <source>one gate</source>
        <translation>jedna brána</translation>
    </message>
    <message>
        <source>Event handler</source>
        <translation>Event handler</translation>
    </message>
    <message>
        <source>a gate&apos;s routine</source>
        <translation>postup pro jednu bránu</translation>
    </message>
    <message>
        <source>waits on</source>
        <translation>čeká na</translation>
    </message>
    <message>
        <source>watches</source>
        <translation>hlídá</translation>
    </message>
    <message>
        <source>has its</source>
        <translation>má svůj</translation>
    </message>
    <message>
        <source>%1 has returned without storing its order, and has neither waited nor raised an exception.</source>
        <translation>Volání %1 skončilo, aniž objednávku uložilo, a přitom ani nečekalo, ani nevyvolalo výjimku.</translation>
    </message>
    <message>
        <source>A taxi was handed %1, which is not an order.</source>
        <translation>Taxi dostalo %1, a to není objednávka.</translation>
    </message>
    <message>
        <source>%1 has an event, but waits in line %2 while another thread processes. Hold no lock during process().</source>
        <translation>%1 má událost, ale čeká na řádku %2, dokud pracuje jiné vlákno. Během process() nedržte žádný zámek.</translation>
    </message>
    <message>
        <source>It was finished, but stayed in a list on the server, so recover() brought it back. Remove it, as in %1.</source>
        <translation>Byla hotová, ale zůstala v seznamu na serveru, takže ji recover() vrátilo. Odstraňte ji, například pomocí %1.</translation>
    </message>
    <message>
        <source>It went to sleep although it could have gone on. Wait only in a “while” that tests whether you must.</source>
        <translation>Vlákno usnulo, ačkoli mohlo pokračovat. Čekejte jen ve „while“, které ověří, zda je to nutné.</translation>
    </message>
    <message>
        <source>Line %1 makes a new lock in every call, which keeps nobody out. Make one in __init__, for all threads.</source>
        <translation>Řádek %1 vytváří při každém volání nový zámek, který nikoho nezastaví. Vytvořte jeden v __init__, společný pro všechna vlákna.</translation>
    </message>
    <message>
        <source>The connection dropped, and the exception skipped the release.</source>
        <translation>Spadlo spojení a kvůli výjimce se uvolnění přeskočilo.</translation>
    </message>
    <message>
        <source>Line %1 still has its “...”, which does nothing.</source>
        <translation>Na řádku %1 je pořád „...“, které nic nedělá.</translation>
    </message>
    <message>
        <source>No fault in any of the cases that Check tries.</source>
        <translation>V žádném z případů, které kontrola zkouší, není chyba.</translation>
    </message>
    <message>
        <source>This is a string already, so leave out decode().</source>
        <translation>Tohle už řetězec je, takže decode() vynechte.</translation>
    </message>
    <message>
        <source>In Python, the commands of Redis are written in lower case.</source>
        <translation>V Pythonu se příkazy Redisu píší malými písmeny.</translation>
    </message>
    <message>
        <source>Test this cure</source>
        <translation>Otestovat opravu</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>Cíl splněn</translation>
    </message>
    <message>
        <source>Which change cures the program?</source>
        <translation>Která změna program opraví?</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Chyba</translation>
    </message>
    <message>
        <source>Moves left: %1</source>
        <translation>Zbývá tahů: %1</translation>
    </message>
    <message>
        <source>The move that you undo stays spent.</source>
        <translation>Vrácený tah zůstává spotřebovaný.</translation>
    </message>
    <message>
        <source>Your moves again, as far as the cure allows them.</source>
        <translation>Znovu vaše tahy, pokud je oprava dovolí.</translation>
    </message>
    <message>
        <source>With your cure in place, the search has found these moves.</source>
        <translation>S vaší opravou našlo prohledávání tyto tahy.</translation>
    </message>
    <message>
        <source>From here, no order of moves leads to the goal.</source>
        <translation>Odsud k cíli nevede žádné pořadí tahů.</translation>
    </message>
    <message>
        <source>Moves still needed from here: %1. That is more than you have left.</source>
        <translation>Počet tahů, které odsud ještě potřebujete: %1. Tolik jich už nemáte.</translation>
    </message>
    <message>
        <source>This try can no longer be won</source>
        <translation>Tento pokus už nelze vyhrát</translation>
    </message>
    <message>
        <source>Undo, or restart.</source>
        <translation>Vraťte tah, nebo začněte znovu.</translation>
    </message>
    <message>
        <source>Plan your moves, then restart.</source>
        <translation>Naplánujte si tahy a začněte znovu.</translation>
    </message>
    <message>
        <source>The search has found a counterexample. Watch it on the stage.</source>
        <translation>Prohledávání našlo protipříklad. Sledujte ho na scéně.</translation>
    </message>
    <message>
        <source>Two taxis lead at once.</source>
        <translation>Vůdci jsou dvě taxi naráz.</translation>
    </message>
    <message>
        <source>Two taxis have the same order.</source>
        <translation>Dvě taxi mají stejnou objednávku.</translation>
    </message>
    <message>
        <source>An order waits and a taxi sleeps, but nobody watches.</source>
        <translation>Objednávka čeká, taxi spí a nikdo nehlídá.</translation>
    </message>
    <message>
        <source>A taxi sleeps, and there is no leader to wake it.</source>
        <translation>Taxi spí a není tu vůdce, který by ho probudil.</translation>
    </message>
    <message>
        <source>The order is nowhere now.</source>
        <translation>Objednávka už není nikde.</translation>
    </message>
    <message>
        <source>The guest has two bills.</source>
        <translation>Host má dvě faktury.</translation>
    </message>
    <message>
        <source>The queue is empty, so that raises an error.</source>
        <translation>Fronta je prázdná, takže nastane chyba.</translation>
    </message>
    <message>
        <source>There is work to do, and no thread can ever move again.</source>
        <translation>Práce čeká, ale žádné vlákno se už nikdy nepohne.</translation>
    </message>
    <message>
        <source>An order arrives.</source>
        <translation>Přichází objednávka.</translation>
    </message>
    <message>
        <source>%1 gets an error in “%2”.</source>
        <translation>%1 narazí na chybu v „%2“.</translation>
    </message>
    <message>
        <source>%1 runs “%2”.</source>
        <translation>%1 provede „%2“.</translation>
    </message>
    <message>
        <source>has sent all its orders</source>
        <translation>odeslal všechny objednávky</translation>
    </message>
    <message>
        <source>An error in taxi %1</source>
        <translation>Chyba v taxi %1</translation>
    </message>
    <message>
        <source>nobody holds it</source>
        <translation>volný</translation>
    </message>
    <message>
        <source>has to wait</source>
        <translation>musí čekat</translation>
    </message>
    <message>
        <source>Each taxi, in a loop</source>
        <translation>Každé taxi, stále dokola</translation>
    </message>
    <message>
        <source>The producer, in a loop</source>
        <translation>Producent, stále dokola</translation>
    </message>
    <message>
        <source>This order comes to %1. Find its number in the app&apos;s own records, and enter it.</source>
        <translation>Tato objednávka je za %1. Najděte její číslo v záznamech aplikace a zadejte ho.</translation>
    </message>
    <message>
        <source>%1 is not this order&apos;s number, so the wrong guest would pay. Compare the amounts.</source>
        <translation>%1 není číslo této objednávky, takže by platil někdo jiný. Porovnejte částky.</translation>
    </message>
    <message>
        <source>No more trips begin</source>
        <translation>Další jízda už nezačne</translation>
    </message>
    <message>
        <source>time is up</source>
        <translation>čas vypršel</translation>
    </message>
    <message>
        <source>Taxis</source>
        <translation>Taxi</translation>
    </message>
    <message>
        <source>Fares</source>
        <translation>Jízdy</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Zprávy</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>%1 in the backlog</source>
        <translation>%1 – nevyřízeno</translation>
    </message>
    <message>
        <source>%1 a minute</source>
        <translation>%1 za minutu</translation>
    </message>
    <message>
        <source>The solution of the task %1 does not pass: %2</source>
        <translation>Řešení úlohy %1 neprojde: %2</translation>
    </message>
    <message>
        <source>The start of the task %1 passes already. Leave something out for the student to write.</source>
        <translation>Výchozí kód úlohy %1 už projde. Vynechte něco, co má student dopsat.</translation>
    </message>
    <message>
        <source>Also run the code tasks: each solution must pass, and each start fail</source>
        <translation>Spustit i programovací úlohy: každé řešení musí projít a každý výchozí kód selhat</translation>
    </message>
    <message>
        <source>Make one file of a lesson, for students</source>
        <translation>Zabalit lekci do jednoho souboru pro studenty</translation>
    </message>
    <message>
        <source>The lesson&apos;s folder</source>
        <translation>Složka lekce</translation>
    </message>
    <message>
        <source>Its name must end in .qlesson.</source>
        <translation>Název musí končit na .qlesson.</translation>
    </message>
    <message>
        <source>Add this heading at the end, with the step&apos;s text under it.</source>
        <translation>Přidejte tento nadpis na konec a pod něj text kroku.</translation>
    </message>
    <message>
        <source>Add it as the first line.</source>
        <translation>Přidejte ho jako první řádek.</translation>
    </message>
    <message>
        <source>Write it at this heading.</source>
        <translation>Napište ho k tomuto nadpisu.</translation>
    </message>
    <message>
        <source>Add a line that starts with it, after the text under this heading.</source>
        <translation>Za text pod tímto nadpisem přidejte řádek, který tak začíná.</translation>
    </message>
    <message>
        <source>Use small, whole numbers and no faults in [%1].</source>
        <translation>V [%1] použijte malá celá čísla a žádné poruchy.</translation>
    </message>
    <message>
        <source>take out %1</source>
        <translation>odstraňte %1</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>nastavte %1</translation>
    </message>
    <message>
        <source>It works with this change in [%1]: %2</source>
        <translation>Pomůže tato změna v [%1]: %2</translation>
    </message>
    <message>
        <source>Lower the first, or raise the second.</source>
        <translation>Snižte první hodnotu, nebo zvyšte druhou.</translation>
    </message>
    <message>
        <source>Correct the name, or take it out.</source>
        <translation>Opravte název, nebo ho odstraňte.</translation>
    </message>
    <message>
        <source>A base must stand above the scenario that uses it. Move [scenario.%2] above [scenario.%1].</source>
        <translation>Základ musí stát nad scénářem, který ho používá. Přesuňte [scenario.%2] nad [scenario.%1].</translation>
    </message>
    <message>
        <source>Each step needs an id of its own. Give this one another than &quot;%1&quot;.</source>
        <translation>Každý krok potřebuje vlastní id. Dejte tomuto jiné než &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Nothing in lesson.toml uses the text %1. Correct its name, or take the text out.</source>
        <translation>Text %1 se v lesson.toml nikde nepoužívá. Opravte jeho název, nebo text odstraňte.</translation>
    </message>
    <message>
        <source>In the run of step %1, %2 is not what expect says. See that the step&apos;s texts still hold, then change or take out expect.%2.</source>
        <translation>V běhu kroku %1 neodpovídá %2 tomu, co uvádí expect. Ověřte, že texty kroku stále platí, a pak změňte nebo odstraňte expect.%2.</translation>
    </message>
    <message>
        <source>The run of step %1 never comes to the event in pause_at. Choose another, or take out pause_at.</source>
        <translation>Běh kroku %1 nikdy nedojde k události v pause_at. Zvolte jinou, nebo pause_at odstraňte.</translation>
    </message>
    <message>
        <source>The key of step %1 disagrees with its run.</source>
        <translation>Řešení kroku %1 nesouhlasí s jeho během.</translation>
    </message>
    <message>
        <source>No new numbers of like difficulty were found for step %1.</source>
        <translation>Pro krok %1 se nenašla nová čísla stejné obtížnosti.</translation>
    </message>
    <message>
        <source>Step %1 has no variant that differs from it. Give it more to vary, or take out vary.</source>
        <translation>Krok %1 nemá žádnou variantu, která by se od něj lišila. Nechte v něm obměňovat více hodnot, nebo odstraňte vary.</translation>
    </message>
    <message>
        <source>The challenge of step %1 is solved from the start. Make its goal stricter, or its scenario harder.</source>
        <translation>Výzva v kroku %1 je vyřešená od začátku. Zpřísněte goal, nebo ztižte scénář.</translation>
    </message>
    <message>
        <source>No number of workers meets the goal of step %1. Loosen the goal, or take out fewest_workers.</source>
        <translation>Cíl kroku %1 nesplní žádný počet workerů. Zmírněte goal, nebo odstraňte fewest_workers.</translation>
    </message>
    <message>
        <source>The lines of step %1 cannot be put in a wrong order. Add a line, or take out also.</source>
        <translation>Řádky kroku %1 nelze seřadit špatně. Přidejte řádek, nebo odstraňte also.</translation>
    </message>
    <message>
        <source>The puzzle of step %1 cannot be won, or a wrong cure works. Raise moves, give it more workers and orders, or shorten wrong_cures.</source>
        <translation>Hádanku v kroku %1 nelze vyhrát, nebo některá chybná oprava funguje. Zvyšte moves, přidejte workery a objednávky, nebo zkraťte wrong_cures.</translation>
    </message>
    <message>
        <source>Shorten @%1 to one line of at most %2 characters.</source>
        <translation>Zkraťte @%1 na jeden řádek o nejvýše %2 znacích.</translation>
    </message>
    <message>
        <source>The lesson has more than the limit of %1 files.</source>
        <translation>Lekce má více než povolených %1 souborů.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a lesson or of a file in it. Use up to %2 letters, digits or hyphens.</source>
        <translation>„%1“ nemůže být názvem lekce ani souboru v ní. Použijte nejvýše %2 písmen, číslic nebo spojovníků.</translation>
    </message>
    <message>
        <source>This is not a lesson from QueueLab.</source>
        <translation>Toto není lekce z QueueLabu.</translation>
    </message>
    <message>
        <source>This part is written in a way that the window cannot change safely. Edit it in a text editor.</source>
        <translation>Tato část je zapsána tak, že ji okno nedokáže bezpečně změnit. Upravte ji v textovém editoru.</translation>
    </message>
    <message>
        <source>List, show, store or delete classes</source>
        <translation>Vypíše, zobrazí, uloží nebo smaže třídy</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Název třídy</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>Smazat třídu</translation>
    </message>
    <message>
        <source>Give either %1 or %2, not both.</source>
        <translation>Zadejte buď %1, nebo %2, ne obojí.</translation>
    </message>
    <message>
        <source>There is a class %1 already. Add --force to replace its names.</source>
        <translation>Třída %1 už existuje. Jména v ní nahradíte volbou --force.</translation>
    </message>
    <message>
        <source>The class %1 is saved.</source>
        <translation>Třída %1 je uložena.</translation>
    </message>
    <message>
        <source>A stored class</source>
        <translation>Uložená třída</translation>
    </message>
    <message>
        <source>A class list: CSV, or one name a line</source>
        <translation>Seznam třídy: CSV, nebo jedno jméno na řádek</translation>
    </message>
    <message>
        <source>Its columns that make up a name, such as 2,1</source>
        <translation>Jeho sloupce, které tvoří jméno, například 2,1</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 funguje jen spolu s %2.</translation>
    </message>
    <message>
        <source>No class is stored yet.</source>
        <translation>Zatím není uložena žádná třída.</translation>
    </message>
    <message>
        <source>Columns with the name</source>
        <translation>Sloupce se jménem</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Třída</translation>
    </message>
    <message>
        <source>Paste the list here, drop its file, or type one name on each line.</source>
        <translation>Vložte sem seznam, přetáhněte sem jeho soubor, nebo napište na každý řádek jedno jméno.</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Otevřít seznam…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Seznam</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Seznam třídy</translation>
    </message>
    <message>
        <source>Delete the class %1, with the record of its variants?</source>
        <translation>Smazat třídu %1 i se záznamem o jejích variantách?</translation>
    </message>
    <message>
        <source>Only the names are kept, on this computer.</source>
        <translation>Ukládají se jen jména, a to v tomto počítači.</translation>
    </message>
    <message>
        <source>Tick the columns that hold the name.</source>
        <translation>Zaškrtněte sloupce, ve kterých je jméno.</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s)</source>
        <translation>
            <numerusform>%n student</numerusform>
            <numerusform>%n studenti</numerusform>
            <numerusform>%n studentů</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the class a name, by which you can choose it again.</source>
        <translation>Pojmenujte třídu, abyste ji mohli znovu vybrat.</translation>
    </message>
    <message>
        <source>There is a class %1 already. Replace its names?</source>
        <translation>Třída %1 už existuje. Nahradit jména v ní?</translation>
    </message>
    <message>
        <source>The class cannot be opened.</source>
        <translation>Třídu nelze otevřít.</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Nová třída…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Upravit…</translation>
    </message>
    <message>
        <source>Add a list…</source>
        <translation>Přidat seznam…</translation>
    </message>
    <message>
        <source>This is a workbook (.xlsx, .xls or .ods). Save it as “CSV UTF-8”, or copy its cells and paste them as the class list.</source>
        <translation>Toto je sešit (.xlsx, .xls nebo .ods). Uložte ho jako „CSV UTF-8“, nebo jeho buňky zkopírujte a vložte jako seznam třídy.</translation>
    </message>
    <message>
        <source>This is not Unicode text but an old code page, which garbles names. Save it as “CSV UTF-8”, or copy its cells and paste them as the class list.</source>
        <translation>Tento text není v Unicode, ale ve staré kódové stránce, která komolí jména. Uložte ho jako „CSV UTF-8“, nebo buňky zkopírujte a vložte jako seznam třídy.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes. Remove it, or add the second one.</source>
        <translation>Zde začínají uvozovky, které nikde nekončí. Odstraňte je, nebo doplňte druhé.</translation>
    </message>
    <message>
        <source>Orders at once</source>
        <translation>Objednávky najednou</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln order(s)</source>
        <translation>
            <numerusform>Poslat %Ln objednávku</numerusform>
            <numerusform>Poslat %Ln objednávky</numerusform>
            <numerusform>Poslat %Ln objednávek</numerusform>
        </translation>
    </message>
    <message>
        <source>A scenario file, or a lesson&apos;s file or folder</source>
        <translation>Soubor se scénářem, nebo soubor či složka lekce</translation>
    </message>
    <message>
        <source>This lesson is on the start page already, from the folder %1. Use the file instead? The folder stays as it is.</source>
        <translation>Tato lekce už na úvodní stránce je, ze složky %1. Použít místo složky soubor? Složka zůstane beze změny.</translation>
    </message>
    <message>
        <source>You have a newer copy of this lesson. Use this older one instead?</source>
        <translation>Máte novější verzi této lekce. Použít místo ní tuto starší?</translation>
    </message>
    <message>
        <source>The lesson is saved, and stays on your start page.</source>
        <translation>Lekce je uložená a zůstane na vaší úvodní stránce.</translation>
    </message>
    <message>
        <source>The lesson was not opened.</source>
        <translation>Lekce nebyla otevřena.</translation>
    </message>
    <message>
        <source>Use the file</source>
        <translation>Použít soubor</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Otevřít lekci…</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Ze souboru</translation>
    </message>
    <message>
        <source>Your lesson</source>
        <translation>Vaše lekce</translation>
    </message>
    <message>
        <source>The lesson itself stays in %1</source>
        <translation>Samotná lekce zůstává v %1</translation>
    </message>
    <message>
        <source>Some of these texts were written with Markdown, such as **bold**. There it goes on working.</source>
        <translation>Některé z těchto textů obsahují Markdown, například **tučně**. V nich dál funguje.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Kind of exercise</source>
        <translation>Druh úlohy</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Změnit…</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Čísla</translation>
    </message>
    <message>
        <source>Print jobs</source>
        <translation>Tiskové úlohy</translation>
    </message>
    <message>
        <source>Printers</source>
        <translation>Tiskárny</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Stránky</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>např. %1</translation>
    </message>
    <message>
        <source>Names in your story, in the plural</source>
        <translation>Názvy ve vašem příběhu, v množném čísle</translation>
    </message>
    <message>
        <source>Once it is solved</source>
        <translation>Po vyřešení</translation>
    </message>
    <message>
        <source>Workers in the first row</source>
        <translation>Počet workerů v prvním řádku</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Počet řádků</translation>
    </message>
    <message>
        <source>Figure to keep low</source>
        <translation>Údaj, který má zůstat nízký</translation>
    </message>
    <message>
        <source>Figure to find</source>
        <translation>Hledaný údaj</translation>
    </message>
    <message>
        <source>At most (a time in seconds)</source>
        <translation>Nejvýše (čas v sekundách)</translation>
    </message>
    <message>
        <source>Label of the answer</source>
        <translation>Popisek odpovědi</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Přidat</translation>
    </message>
    <message>
        <source>Answers, each with its feedback. Mark the right one.</source>
        <translation>Odpovědi se zpětnou vazbou. Označte správnou.</translation>
    </message>
    <message>
        <source>Lines, in the right order</source>
        <translation>Řádky ve správném pořadí</translation>
    </message>
    <message>
        <source>Answer %1 is the right one</source>
        <translation>Správná je odpověď %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Posunout nahoru</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Odpověď %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Řádek %1</translation>
    </message>
    <message>
        <source>Feedback on answer %1</source>
        <translation>Zpětná vazba k odpovědi %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Students answer before they see the run</source>
        <translation>Studenti odpovídají dřív, než uvidí běh</translation>
    </message>
    <message>
        <source>Each variant has other numbers of like difficulty. Those on a tile follow it.</source>
        <translation>Každá varianta má jiná čísla stejné obtížnosti. Barevně podložená čísla v textu se mění s ní.</translation>
    </message>
    <message>
        <source>Insert a number</source>
        <translation>Vložit číslo</translation>
    </message>
    <message>
        <source>Make these changes</source>
        <translation>Provést tyto změny</translation>
    </message>
    <message>
        <source>Edit the exercise</source>
        <translation>Upravit úlohu</translation>
    </message>
    <message>
        <source>Make an exercise</source>
        <translation>Vytvořit úlohu</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>Zahodit, co jste napsali?</translation>
    </message>
    <message>
        <source>This is what you had typed and not saved.</source>
        <translation>Toto jste napsali a ještě neuložili.</translation>
    </message>
    <message>
        <source>What you typed is kept until you come back to it.</source>
        <translation>Co jste napsali, zůstane zachováno, dokud se k tomu nevrátíte.</translation>
    </message>
    <message>
        <source>A new lesson</source>
        <translation>Nová lekce</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>Název lekce</translation>
    </message>
    <message>
        <source>Add to the lesson</source>
        <translation>Přidat do lekce</translation>
    </message>
    <message>
        <source>I can work out what a queue does with the work that comes in.</source>
        <translation>Umím určit, co fronta udělá s přicházející prací.</translation>
    </message>
    <message>
        <source>The exercise does not work yet. The note above the preview says why.</source>
        <translation>Úloha zatím nefunguje. Důvod uvádí poznámka nad náhledem.</translation>
    </message>
    <message>
        <source>Give the new lesson a title.</source>
        <translation>Dejte nové lekci název.</translation>
    </message>
    <message>
        <source>Give the exercise a title.</source>
        <translation>Dejte úloze název.</translation>
    </message>
    <message>
        <source>Nothing new comes in.</source>
        <translation>Nic nového nepřichází.</translation>
    </message>
    <message>
        <source>%1, minute by minute</source>
        <translation>%1 po minutách</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ano</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ne</translation>
    </message>
    <message>
        <source>Some of this changes along the way.</source>
        <translation>Něco z toho se v průběhu mění.</translation>
    </message>
    <message>
        <source>%1: %2, each finishing %3 a minute</source>
        <translation>%1: %2, s výkonem po %3 za minutu</translation>
    </message>
    <message>
        <source>%1: each finishes %2 a minute</source>
        <translation>%1 zvládnou po %2 za minutu.</translation>
    </message>
    <message>
        <source>%1 wait in a queue until they are done.</source>
        <translation>%1 čekají ve frontě, než přijdou na řadu.</translation>
    </message>
    <message>
        <source>Predict the backlog</source>
        <translation>Předpovězte, kolik zbude</translation>
    </message>
    <message>
        <source>Fill in what gets done in each minute, and the backlog at its end.</source>
        <translation>Doplňte, kolik se v každé minutě vyřídí a kolik na jejím konci zůstane nevyřízených.</translation>
    </message>
    <message>
        <source>Backlog = backlog before + new − done. At most %1 get done in a minute.</source>
        <translation>Nevyřízené = dřívější nevyřízené + nové − hotové. Za minutu se vyřídí nejvýše %1.</translation>
    </message>
    <message>
        <source>The backlog grows while more comes in than gets done, and shrinks when less does.</source>
        <translation>Nevyřízených přibývá, dokud přichází víc, než se vyřídí, a ubývá, když přichází méně.</translation>
    </message>
    <message>
        <source>Minute %1: %2 + %3 − %4 = %5</source>
        <translation>Minuta %1: %2 + %3 − %4 = %5</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (nové)</translation>
    </message>
    <message>
        <source>Did you forget the earlier backlog? %1 from the minute before are still there.</source>
        <translation>Nezapomněli jste na dřívější nevyřízené? %1 z předchozí minuty tu pořád jsou.</translation>
    </message>
    <message>
        <source>You added the new ones. Now subtract those that were done in this minute.</source>
        <translation>Nové jste přičetli. Ještě odečtěte to, co se v této minutě vyřídilo.</translation>
    </message>
    <message>
        <source>No more can be done than is there. The backlog never falls below 0.</source>
        <translation>Nelze vyřídit víc, než kolik tu je. Počet nevyřízených nikdy neklesne pod 0.</translation>
    </message>
    <message>
        <source>The queue does no work. %1 finish at most %2 a minute.</source>
        <translation>Fronta sama nic nevyřídí. %1 zvládnou nejvýše %2 za minutu.</translation>
    </message>
    <message>
        <source>That is the total so far. This column asks about minute %1 alone.</source>
        <translation>To je dosavadní součet. Do tohoto sloupce patří jen minuta %1.</translation>
    </message>
    <message>
        <source>Capacity a minute</source>
        <translation>Kapacita za minutu</translation>
    </message>
    <message>
        <source>That is the spare capacity. This column asks for the whole of it.</source>
        <translation>To je volná kapacita. Do tohoto sloupce patří celá.</translation>
    </message>
    <message>
        <source>How busy are they?</source>
        <translation>Jaké je vytížení?</translation>
    </message>
    <message>
        <source>Work out the capacity and the utilisation for each row.</source>
        <translation>Pro každý řádek vypočtěte kapacitu a vytížení.</translation>
    </message>
    <message>
        <source>Utilisation = what comes in a minute ÷ the capacity.</source>
        <translation>Vytížení = příchody za minutu : kapacita.</translation>
    </message>
    <message>
        <source>Above 100% the backlog grows without end.</source>
        <translation>Nad 100 % přibývá nevyřízených bez konce.</translation>
    </message>
    <message>
        <source>%1 ÷ %2 = %3</source>
        <translation>%1 : %2 = %3</translation>
    </message>
    <message>
        <source>The fraction is upside down. More capacity must give a lower utilisation.</source>
        <translation>Prohodili jste čitatele a jmenovatele. Čím větší kapacita, tím nižší vytížení.</translation>
    </message>
    <message>
        <source>How long until it is empty?</source>
        <translation>Kdy bude fronta prázdná?</translation>
    </message>
    <message>
        <source>How long does it take to clear the backlog? Round up to whole minutes.</source>
        <translation>Jak dlouho potrvá, než se vše vyřídí? Zaokrouhlete nahoru na celé minuty.</translation>
    </message>
    <message>
        <source>Divide the backlog by how much it shrinks in a minute, then round up.</source>
        <translation>Vydělte počet nevyřízených tím, o kolik za minutu klesne, a zaokrouhlete nahoru.</translation>
    </message>
    <message>
        <source>Only spare capacity clears a backlog.</source>
        <translation>Nevyřízených ubývá jen díky volné kapacitě.</translation>
    </message>
    <message>
        <source>Minutes until empty</source>
        <translation>Minut do vyprázdnění</translation>
    </message>
    <message>
        <source>You rounded down. %1 are still waiting after that many minutes.</source>
        <translation>Zaokrouhlili jste dolů. %1 po tolika minutách ještě čekají.</translation>
    </message>
    <message>
        <source>%1 keep coming. The backlog shrinks only by what is done beyond them.</source>
        <translation>%1 přicházejí dál. Nevyřízených ubývá jen o to, co se vyřídí navíc.</translation>
    </message>
    <message>
        <source>%1 in seconds</source>
        <translation>%1 v sekundách</translation>
    </message>
    <message>
        <source>Find this figure of the run: %1</source>
        <translation>Určete tento údaj: %1</translation>
    </message>
    <message>
        <source>That is not the run&apos;s figure. Go through it minute by minute.</source>
        <translation>To není hledaná hodnota. Postupujte minutu po minutě.</translation>
    </message>
    <message>
        <source>What does the backlog do?</source>
        <translation>Jak se vyvíjí fronta?</translation>
    </message>
    <message>
        <source>Which of these describes the backlog?</source>
        <translation>Které tvrzení popisuje počet nevyřízených?</translation>
    </message>
    <message>
        <source>It stays small all the time.</source>
        <translation>Po celou dobu zůstává malý.</translation>
    </message>
    <message>
        <source>It is large for a while, and small or gone at the end.</source>
        <translation>Nějakou dobu je velký a na konci malý nebo nulový.</translation>
    </message>
    <message>
        <source>It is still large at the end.</source>
        <translation>Na konci je stále velký.</translation>
    </message>
    <message>
        <source>That is how it is.</source>
        <translation>Přesně tak.</translation>
    </message>
    <message>
        <source>Compare what comes in with what gets done.</source>
        <translation>Porovnejte, kolik přichází a kolik se vyřídí.</translation>
    </message>
    <message>
        <source>The way through the queue</source>
        <translation>Cesta frontou</translation>
    </message>
    <message>
        <source>Put the steps in the order in which they happen.</source>
        <translation>Seřaďte kroky tak, jak jdou po sobě.</translation>
    </message>
    <message>
        <source>That is the right order.</source>
        <translation>To je správné pořadí.</translation>
    </message>
    <message>
        <source>%1 come in.</source>
        <translation>%1 přicházejí.</translation>
    </message>
    <message>
        <source>%1 wait in the queue.</source>
        <translation>%1 čekají ve frontě.</translation>
    </message>
    <message>
        <source>%1 take them out, the oldest first.</source>
        <translation>%1 je odebírají, od nejstarších.</translation>
    </message>
    <message>
        <source>%1 are ready.</source>
        <translation>%1 jsou k dispozici.</translation>
    </message>
    <message>
        <source>Something else has to happen before this.</source>
        <translation>Předtím se musí stát ještě něco jiného.</translation>
    </message>
    <message>
        <source>How many are enough?</source>
        <translation>Kolik jich stačí?</translation>
    </message>
    <message>
        <source>%1 cost money. Find the smallest number that meets this goal:</source>
        <translation>%1 stojí peníze. Najděte nejmenší počet, který splní tento cíl:</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>nejvýše %1</translation>
    </message>
    <message>
        <source>Try one more each time, and compare the runs.</source>
        <translation>Zvyšujte počet po jedné a běhy porovnávejte.</translation>
    </message>
    <message>
        <source>The goal is met, and with one fewer it would not be.</source>
        <translation>Cíl je splněn a s menším počtem by to nešlo.</translation>
    </message>
    <message>
        <source>The goal is met, but fewer would do.</source>
        <translation>Cíl je splněn, ale stačil by menší počet.</translation>
    </message>
    <message>
        <source>That is what one alone can do. %1 work side by side, so their rates add up.</source>
        <translation>To je výkon jen jednoho. %1 pracují souběžně, takže se jejich výkony sčítají.</translation>
    </message>
    <message>
        <source>Work through this row once more.</source>
        <translation>Projděte si tento řádek ještě jednou.</translation>
    </message>
    <message>
        <source>Backlog at the end</source>
        <translation>Nevyřízené na konci</translation>
    </message>
    <message>
        <source>Done a minute by each</source>
        <translation>Výkon jednoho za minutu</translation>
    </message>
    <message>
        <source>%1 in minute %2</source>
        <translation>%1 v minutě %2</translation>
    </message>
    <message>
        <source>As students see it</source>
        <translation>Jak to uvidí studenti</translation>
    </message>
    <message>
        <source>The preview appears once the exercise works.</source>
        <translation>Náhled se objeví, jakmile bude úloha fungovat.</translation>
    </message>
    <message>
        <source>Each change is saved at once, in %1</source>
        <translation>Každá změna se hned ukládá do %1</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cíl</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Úlohy</translation>
    </message>
    <message>
        <source>New exercise…</source>
        <translation>Nová úloha…</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Posunout dolů</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Odebrat…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Vyzkoušet</translation>
    </message>
    <message>
        <source>Save a file for students…</source>
        <translation>Uložit soubor pro studenty…</translation>
    </message>
    <message>
        <source>A lesson needs a title and a goal.</source>
        <translation>Lekce potřebuje název a cíl.</translation>
    </message>
    <message>
        <source>The exercise is saved.</source>
        <translation>Úloha je uložená.</translation>
    </message>
    <message>
        <source>Remove “%1” with all its texts?</source>
        <translation>Odebrat „%1“ se všemi texty?</translation>
    </message>
    <message>
        <source>No changes or outages during the run</source>
        <translation>Žádné zásahy ani výpadky během běhu</translation>
    </message>
    <message>
        <source>This lesson is full. Choose another.</source>
        <translation>Tato lekce je plná. Zvolte jinou.</translation>
    </message>
    <message>
        <source>These numbers cannot be varied so that each student has others of like difficulty.</source>
        <translation>Z těchto čísel nelze vytvořit varianty stejné obtížnosti.</translation>
    </message>
    <message>
        <source>This run is too large for a lesson. Shorten it, or lower its rates.</source>
        <translation>Tento běh je pro lekci příliš velký. Zkraťte ho, nebo snižte rychlosti.</translation>
    </message>
    <message>
        <source>This run changes the number of workers by itself, which would overrule the student.</source>
        <translation>Tento běh sám mění počet workerů, čímž by přebil volbu studenta.</translation>
    </message>
    <message>
        <source>The run meets this goal already. Lower the limit, choose another figure, or start with fewer workers.</source>
        <translation>Běh už tento cíl splňuje. Snižte mez, zvolte jiný údaj, nebo začněte s méně workery.</translation>
    </message>
    <message>
        <source>No number of workers meets this goal. Raise the limit, or choose another figure.</source>
        <translation>Tento cíl nesplní žádný počet workerů. Zvyšte mez, nebo zvolte jiný údaj.</translation>
    </message>
    <message>
        <source>One of the texts is still empty.</source>
        <translation>Jeden z textů je ještě prázdný.</translation>
    </message>
    <message>
        <source>The backlog is not empty at the end of this run, or of a variant. Lengthen the run, or choose another figure.</source>
        <translation>Na konci tohoto běhu nebo některé varianty není vše vyřízeno. Prodlužte běh, nebo zvolte jiný údaj.</translation>
    </message>
    <message>
        <source>Table: the backlog, minute by minute</source>
        <translation>Tabulka: nevyřízené po minutách</translation>
    </message>
    <message>
        <source>This table needs a rate for each minute, and a run that goes exactly as on paper.</source>
        <translation>Tato tabulka potřebuje rychlost pro každou minutu a běh, který probíhá přesně jako na papíře.</translation>
    </message>
    <message>
        <source>Table: how long a backlog takes to clear</source>
        <translation>Tabulka: za jak dlouho se vše vyřídí</translation>
    </message>
    <message>
        <source>This table needs a backlog at the start, which every row clears before the run ends, exactly as on paper.</source>
        <translation>Tato tabulka potřebuje nevyřízené zprávy na začátku, které každý řádek vyřídí před koncem běhu, přesně jako na papíře.</translation>
    </message>
    <message>
        <source>Table: capacity and utilisation</source>
        <translation>Tabulka: kapacita a vytížení</translation>
    </message>
    <message>
        <source>This table needs one steady rate of orders.</source>
        <translation>Tato tabulka potřebuje stálou rychlost objednávek.</translation>
    </message>
    <message>
        <source>A number from the run</source>
        <translation>Číslo z běhu</translation>
    </message>
    <message>
        <source>A choice of answers</source>
        <translation>Výběr z odpovědí</translation>
    </message>
    <message>
        <source>Lines to put in order</source>
        <translation>Řazení řádků</translation>
    </message>
    <message>
        <source>Challenge: the fewest workers</source>
        <translation>Výzva: co nejméně workerů</translation>
    </message>
    <message>
        <source>Another kind of step</source>
        <translation>Jiný druh kroku</translation>
    </message>
    <message>
        <source>It works with these changes:</source>
        <translation>Pomohou tyto změny:</translation>
    </message>
    <message>
        <source>The class orders lunch</source>
        <translation>Třída objednává oběd</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>Jiné odpovědi</translation>
    </message>
    <message>
        <source>The most common answer in each cell, and how many gave it.</source>
        <translation>Nejčastější odpověď v každé buňce a kolik lidí ji uvedlo.</translation>
    </message>
    <message>
        <source>Only this computer can open this address. Without a network, count hands instead.</source>
        <translation>Tuto adresu otevře jen tento počítač. Bez sítě místo toho spočítejte zvednuté ruce.</translation>
    </message>
    <message>
        <source>Nobody has got through yet. Usually the phones are on mobile data or another Wi-Fi, this computer&apos;s firewall blocks QueueLab, or the Wi-Fi keeps devices apart. A phone&apos;s hotspot helps, or count hands.</source>
        <translation>Zatím se nikdo nepřipojil. Obvykle jsou telefony na mobilních datech nebo jiné Wi-Fi, firewall tohoto počítače blokuje QueueLab, nebo Wi-Fi odděluje zařízení od sebe. Pomůže hotspot z telefonu, nebo spočítejte zvednuté ruce.</translation>
    </message>
    <message>
        <source>Answers: %1 of %2</source>
        <translation>Odpovědi: %1 z %2</translation>
    </message>
    <message>
        <source>Joined: %1</source>
        <translation>Připojeno: %1</translation>
    </message>
    <message>
        <source>Scan the picture, or open</source>
        <translation>Naskenujte obrázek, nebo otevřete</translation>
    </message>
    <message>
        <source>and type the code</source>
        <translation>a zadejte kód</translation>
    </message>
    <message>
        <source>Grey: before the discussion.</source>
        <translation>Šedě: před diskusí.</translation>
    </message>
    <message>
        <source>Nobody has answered.</source>
        <translation>Nikdo neodpověděl.</translation>
    </message>
    <message>
        <source>Right: %1, before: %2</source>
        <translation>Správně: %1, předtím: %2</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Správně: %1 z %2</translation>
    </message>
    <message>
        <source>the class&apos;s predictions</source>
        <translation>předpovědi třídy</translation>
    </message>
    <message>
        <source>Count hands</source>
        <translation>Spočítat ruce</translation>
    </message>
    <message>
        <source>Show the spread</source>
        <translation>Ukázat rozložení</translation>
    </message>
    <message>
        <source>No connection to the class. This page keeps trying.</source>
        <translation>Není spojení se třídou. Stránka to zkouší dál.</translation>
    </message>
    <message>
        <source>Join the class</source>
        <translation>Připojte se ke třídě</translation>
    </message>
    <message>
        <source>The code on the projector</source>
        <translation>Kód na projektoru</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Připojit se</translation>
    </message>
    <message>
        <source>Nobody sees who gave which answer, and nothing is kept after the class.</source>
        <translation>Nikdo nevidí, kdo jak odpověděl, a po hodině se nic neuchovává.</translation>
    </message>
    <message>
        <source>That is not the code on the projector.</source>
        <translation>To není kód na projektoru.</translation>
    </message>
    <message>
        <source>Too many tries. Wait ten seconds, then try again.</source>
        <translation>Příliš mnoho pokusů. Počkejte deset sekund a zkuste to znovu.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>Třída je plná.</translation>
    </message>
    <message>
        <source>That did not arrive. Check your Wi-Fi, and try again.</source>
        <translation>To nedorazilo. Zkontrolujte Wi-Fi a zkuste to znovu.</translation>
    </message>
    <message>
        <source>You are in</source>
        <translation>Jste připojeni</translation>
    </message>
    <message>
        <source>Look at the projector. The next question appears here by itself.</source>
        <translation>Sledujte projektor. Další otázka se tu objeví sama.</translation>
    </message>
    <message>
        <source>Send my answer</source>
        <translation>Odeslat odpověď</translation>
    </message>
    <message>
        <source>Your answer has arrived. You can still change it.</source>
        <translation>Vaše odpověď dorazila. Ještě ji můžete změnit.</translation>
    </message>
    <message>
        <source>The answers are in. Look at the projector.</source>
        <translation>Hlasování skončilo. Sledujte projektor.</translation>
    </message>
    <message>
        <source>This question is closed.</source>
        <translation>Tato otázka je uzavřená.</translation>
    </message>
    <message>
        <source>A marked cell does not hold a number.</source>
        <translation>V označené buňce není číslo.</translation>
    </message>
    <message>
        <source>Fill in at least one cell.</source>
        <translation>Vyplňte alespoň jednu buňku.</translation>
    </message>
    <message>
        <source>That was too fast. Send it again in a moment.</source>
        <translation>To bylo moc rychle. Odešlete to za chvilku znovu.</translation>
    </message>
    <message>
        <source>Order lunch</source>
        <translation>Objednat oběd</translation>
    </message>
    <message>
        <source>Each tap puts one order into the queue on the projector.</source>
        <translation>Každé klepnutí vloží jednu objednávku do fronty na projektoru.</translation>
    </message>
    <message>
        <source>You can order again in a few seconds.</source>
        <translation>Za pár sekund můžete objednat znovu.</translation>
    </message>
    <message>
        <source>No orders are taken just now.</source>
        <translation>Objednávky se teď nepřijímají.</translation>
    </message>
    <message>
        <source>Order with no number</source>
        <translation>Objednávka bez čísla</translation>
    </message>
    <message>
        <source>Place %1 in the queue</source>
        <translation>%1. místo ve frontě</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>Čeká, až přijde na řadu</translation>
    </message>
    <message>
        <source>Taxi %1 is making your invoice</source>
        <translation>Taxi %1 vystavuje vaši fakturu</translation>
    </message>
    <message>
        <source>Your invoice, after %1 s</source>
        <translation>Vaše faktura, po %1 s</translation>
    </message>
    <message>
        <source>It has failed, and lies among the dead letters</source>
        <translation>Selhala a leží ve frontě nedoručených zpráv</translation>
    </message>
    <message>
        <source>It was refused or lost, so there is no invoice</source>
        <translation>Byla odmítnuta nebo se ztratila, faktura tedy nebude</translation>
    </message>
    <message>
        <source>In a presentation: let the class join, ask again, count hands</source>
        <translation>V prezentaci: připojit třídu, zeptat se znovu, spočítat ruce</translation>
    </message>
    <message>
        <source>The class sees how to join.</source>
        <translation>Třída vidí, jak se připojit.</translation>
    </message>
    <message>
        <source>Next goes on. The address and the code stay at the foot of each slide.</source>
        <translation>Pokračujte tlačítkem „Dál“. Adresa a kód zůstanou v patě každého snímku.</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Zeptat se znovu</translation>
    </message>
    <message>
        <source>Let the class order lunch</source>
        <translation>Nechat třídu objednat oběd</translation>
    </message>
    <message>
        <source>End the class</source>
        <translation>Odpojit třídu</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Prezentovat</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Síť</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Jen tento počítač</translation>
    </message>
    <message>
        <source>The class cannot join</source>
        <translation>Třída se nemůže připojit</translation>
    </message>
    <message>
        <source>This computer does not let QueueLab listen on the address %1. Check that it is on the network, or count hands instead.</source>
        <translation>Tento počítač nedovolí aplikaci QueueLab přijímat spojení na adrese %1. Zkontrolujte, že je v síti, nebo místo toho spočítejte zvednuté ruce.</translation>
    </message>
    <message>
        <source>Join at %1 with the code %2</source>
        <translation>Připojení: %1, kód %2</translation>
    </message>
    <message>
        <source>No queue</source>
        <translation>Bez fronty</translation>
    </message>
    <message>
        <source>without a queue</source>
        <translation>bez fronty</translation>
    </message>
    <message>
        <source>Broken message</source>
        <translation>Vadná zpráva</translation>
    </message>
    <message>
        <source>Empty. Whatever fails all its attempts lands here.</source>
        <translation>Prázdná. Končí tu vše, u čeho selžou všechny pokusy.</translation>
    </message>
    <message>
        <source>Processing no. %1: %2 done</source>
        <translation>Zpracovává č. %1: hotovo %2</translation>
    </message>
    <message>
        <source>Leader: waits for the next arrival</source>
        <translation>Vůdce: čeká na další příchod</translation>
    </message>
    <message>
        <source>%1 · no. %2</source>
        <translation>%1 · č. %2</translation>
    </message>
    <message>
        <source>Without a queue: %1 done, %2 lost. With a queue: %3 done, %4 lost, %5 in the backlog.</source>
        <translation>Bez fronty: hotovo %1, ztraceno %2. S frontou: hotovo %3, ztraceno %4, nevyřízeno %5.</translation>
    </message>
    <message>
        <source>done twice: %1</source>
        <translation>hotovo dvakrát: %1</translation>
    </message>
    <message>
        <source>gave up: %1</source>
        <translation>vzdali to: %1</translation>
    </message>
    <message>
        <source>claimed: %1</source>
        <translation>převzato: %1</translation>
    </message>
    <message>
        <source>done: %1</source>
        <translation>hotovo: %1</translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>převzato</translation>
    </message>
    <message>
        <source>%1 blocked</source>
        <translation>blokované: %1</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>volné: %1</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>pracující: %1</translation>
    </message>
    <message>
        <source>%1: %2 · %3</source>
        <translation>%1 – %2 · %3</translation>
    </message>
    <message>
        <source>%1 · the thread pool</source>
        <translation>%1 · thread pool</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Bez vůdce</translation>
    </message>
    <message>
        <source>%1 a minute each</source>
        <translation>každý %1 za minutu</translation>
    </message>
    <message>
        <source>%1: %2. Up to %3 can be finished.</source>
        <translation>%1: %2. Zvládnout lze až %3.</translation>
    </message>
    <message>
        <source>The run is over. Done: %1. Backlog: %2. Longest wait: %3.</source>
        <translation>Běh skončil. Hotovo: %1. Nevyřízeno: %2. Nejdelší čekání: %3.</translation>
    </message>
    <message>
        <source>Billed twice: %1.</source>
        <translation>Účtováno dvakrát: %1.</translation>
    </message>
    <message>
        <source>Dead letters: %1.</source>
        <translation>Nedoručené zprávy: %1.</translation>
    </message>
    <message>
        <source>Earlier, at %1: %2</source>
        <translation>Dříve, v čase %1: %2</translation>
    </message>
    <message>
        <source>Processing list</source>
        <translation>Seznam zpracování</translation>
    </message>
    <message>
        <source>Unacknowledged</source>
        <translation>Nepotvrzené</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>až do %1</translation>
    </message>
    <message>
        <source>kept by the queue</source>
        <translation>fronta je uchovává</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Č. %1</translation>
    </message>
    <message>
        <source>It is tried again after a pause of %1.</source>
        <translation>Další pokus přijde po pauze %1.</translation>
    </message>
    <message>
        <source>Taxi %1 crashes. Order %2 was not acknowledged, so the queue keeps it for its lease of %3.</source>
        <translation>Taxi %1 spadlo. Objednávka %2 nebyla potvrzena, takže ji fronta drží po celou lhůtu (%3).</translation>
    </message>
    <message>
        <source>Waiting at the start: %1.</source>
        <translation>Na začátku ve frontě: %1.</translation>
    </message>
    <message>
        <source>No. %1 joins the queue.</source>
        <translation>Č. %1 se řadí do fronty.</translation>
    </message>
    <message>
        <source>No. %1 waits for a free taxi.</source>
        <translation>Č. %1 čeká na volné taxi.</translation>
    </message>
    <message>
        <source>No. %1 joins the queue again.</source>
        <translation>Č. %1 se znovu řadí do fronty.</translation>
    </message>
    <message>
        <source>The queue is full, so the producer has to wait with no. %1.</source>
        <translation>Fronta je plná, a tak musí producent s č. %1 počkat.</translation>
    </message>
    <message>
        <source>No. %1 has waited too long and is lost.</source>
        <translation>Č. %1 čekalo příliš dlouho a je ztraceno.</translation>
    </message>
    <message>
        <source>The queue is full, and no. %1 is lost.</source>
        <translation>Fronta je plná a č. %1 je ztraceno.</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 at no. %3 fails.</source>
        <translation>Pokus %1 z %2 u č. %3 selhal.</translation>
    </message>
    <message>
        <source>No. %1 is out of attempts and goes to the dead letters.</source>
        <translation>Č. %1 vyčerpalo pokusy a míří do fronty nedoručených zpráv.</translation>
    </message>
    <message>
        <source>No. %1 is gone for good.</source>
        <translation>Č. %1 je nenávratně pryč.</translation>
    </message>
    <message>
        <source>No. %1 moves up one place, out of turn.</source>
        <translation>Č. %1 předbíhá o jedno místo.</translation>
    </message>
    <message>
        <source>The dispatcher puts no. %1 into the hand-over queue.</source>
        <translation>Dispečer vkládá č. %1 do předávací fronty.</translation>
    </message>
    <message>
        <source>The dispatcher wakes taxi %1.</source>
        <translation>Dispečer budí taxi %1.</translation>
    </message>
    <message>
        <source>Taxi %1 is on its last trip.</source>
        <translation>Taxi %1 je na své poslední jízdě.</translation>
    </message>
    <message>
        <source>Outage! The taxis stand still.</source>
        <translation>Výpadek! Taxi stojí.</translation>
    </message>
    <message>
        <source>New each minute, from now on: %1.</source>
        <translation>Nově za minutu, od této chvíle: %1.</translation>
    </message>
    <message>
        <source>A rush begins: %1 more, one a second.</source>
        <translation>Začíná nápor: %1 navíc, v sekundových odstupech.</translation>
    </message>
    <message>
        <source>Too few arrivals found a taxi free to name a winner: %1. Try a longer run or more workers.</source>
        <translation>Vítěze nelze určit. Příchodů, které zastihly volné taxi, je příliš málo: %1. Zkuste delší běh nebo více workerů.</translation>
    </message>
    <message>
        <source>Mark a folder or a zip of hand-ins</source>
        <translation>Obodovat odevzdané práce ve složce nebo v ZIPu</translation>
    </message>
    <message>
        <source>The folder or zip with the hand-ins</source>
        <translation>Složka nebo ZIP s odevzdanými pracemi</translation>
    </message>
    <message>
        <source>The file to write, or for pdf the folder</source>
        <translation>Výstupní soubor, pro pdf složka</translation>
    </message>
    <message>
        <source>A workbook, grades for Moodle, or feedback for each student</source>
        <translation>Sešit, známky pro Moodle, nebo zpětná vazba pro každého studenta</translation>
    </message>
    <message>
        <source>For moodle: the course&apos;s list of participants, with their e-mail addresses</source>
        <translation>Pro moodle: seznam účastníků kurzu s e-mailovými adresami</translation>
    </message>
    <message>
        <source>A lesson that counts towards the grade</source>
        <translation>Lekce, která se počítá do známky</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>Počítá se</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Stupnice</translation>
    </message>
    <message>
        <source>The least per cent for each grade but the last</source>
        <translation>Nejnižší procento pro každou známku kromě poslední</translation>
    </message>
    <message>
        <source>--format moodle and --participants go together, as Moodle finds students by e-mail address.</source>
        <translation>--format moodle a --participants patří k sobě, protože Moodle hledá studenty podle e-mailové adresy.</translation>
    </message>
    <message>
        <source>The hand-ins have work on these lessons: %1</source>
        <translation>Odevzdané práce obsahují tyto lekce: %1</translation>
    </message>
    <message>
        <source>Give falling whole numbers from 100 to 1: five for --scale de, and four for cs.</source>
        <translation>Zadejte klesající celá čísla od 100 do 1: pět pro --scale de a čtyři pro cs.</translation>
    </message>
    <message>
        <source>This list has an e-mail address for none of the students.</source>
        <translation>V tomto seznamu není e-mailová adresa žádného ze studentů.</translation>
    </message>
    <message>
        <source>Enter these by hand. They are not in the list, or not alone under their name: %1</source>
        <translation>Tyto zadejte ručně. V seznamu nejsou, nebo se jejich jméno opakuje: %1</translation>
    </message>
    <message>
        <source>What you answer after this earns no points in a hand-in.</source>
        <translation>Za to, co odpovíte potom, v odevzdané práci body nedostanete.</translation>
    </message>
    <message>
        <source>Your teacher also sees your first tries, your hints and the solutions that you opened.</source>
        <translation>Učitel uvidí také vaše první pokusy, použité nápovědy a otevřená řešení.</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comment</source>
        <translation>Komentář učitele</translation>
    </message>
    <message>
        <source>Points given by your teacher</source>
        <translation>Body určil učitel</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Zpětná vazba: %1</translation>
    </message>
    <message>
        <source>✓ right, ✕ wrong, ↳ follows correctly from a slip, → changed after the first try</source>
        <translation>✓ správně, ✕ chybně, ↳ správně navazuje na chybu, → změněno po prvním pokusu</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Průměr</translation>
    </message>
    <message>
        <source>No hand-in</source>
        <translation>Neodevzdáno</translation>
    </message>
    <message>
        <source>%1 (not counted)</source>
        <translation>%1 (nepočítá se)</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Známka</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>První pokus</translation>
    </message>
    <message>
        <source>Final result</source>
        <translation>Konečný výsledek</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentář</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Kdo</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Ke kontrole</translation>
    </message>
    <message>
        <source>Name or file</source>
        <translation>Jméno nebo soubor</translation>
    </message>
    <message>
        <source>Your earlier points and comments in it are missing here. %1</source>
        <translation>Vaše dřívější body a komentáře z něj zde chybí. %1</translation>
    </message>
    <message>
        <source>Email address</source>
        <translation>E-mailová adresa</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Forgot the backlog of the minute before.</source>
        <translation>Chybí nevyřízené zprávy z předchozí minuty.</translation>
    </message>
    <message>
        <source>Added the new orders, but did not subtract those that were done.</source>
        <translation>Nové objednávky jsou přičteny, ale vyřízené nejsou odečteny.</translation>
    </message>
    <message>
        <source>Finished more orders than there were.</source>
        <translation>Vyřízeno je více objednávek, než kolik jich bylo.</translation>
    </message>
    <message>
        <source>Took the queue to speed up the work: more got done than the workers can do.</source>
        <translation>Představa, že fronta práci zrychlí: vyřízeno je více, než workery zvládnou.</translation>
    </message>
    <message>
        <source>Gave a running total in place of one minute&apos;s work.</source>
        <translation>Místo práce za jednu minutu je uveden průběžný součet.</translation>
    </message>
    <message>
        <source>Used the rate of one worker in place of all.</source>
        <translation>Počítá se s rychlostí jednoho workeru místo všech.</translation>
    </message>
    <message>
        <source>Gave the spare capacity in place of the whole capacity.</source>
        <translation>Místo celé kapacity je uvedena jen volná.</translation>
    </message>
    <message>
        <source>Rounded the minutes down.</source>
        <translation>Minuty jsou zaokrouhleny dolů.</translation>
    </message>
    <message>
        <source>Forgot that new orders keep coming.</source>
        <translation>Nepočítá se s tím, že nové objednávky přicházejí dál.</translation>
    </message>
    <message>
        <source>Divided the capacity by the arrivals, not the arrivals by the capacity.</source>
        <translation>Kapacita je vydělena příchody, a ne naopak.</translation>
    </message>
    <message>
        <source>Mixed seconds with a rate per minute.</source>
        <translation>Sekundy jsou smíchány s rychlostí za minutu.</translation>
    </message>
    <message>
        <source>Took LPOP to wait on an empty list.</source>
        <translation>Představa, že LPOP na prázdném seznamu čeká.</translation>
    </message>
    <message>
        <source>Left a client blocked after an order had come for it.</source>
        <translation>Klient zůstal blokovaný, i když pro něj přišla objednávka.</translation>
    </message>
    <message>
        <source>Let the count of permits fall below 0.</source>
        <translation>Počet povolení klesl pod 0.</translation>
    </message>
    <message>
        <source>Counted a permit as free while a thread was waiting for it.</source>
        <translation>Povolení je počítáno jako volné, i když na ně čekalo vlákno.</translation>
    </message>
    <message>
        <source>A wrong answer with no known cause.</source>
        <translation>Chybná odpověď bez známé příčiny.</translation>
    </message>
    <message>
        <source>Needed this advice: %1</source>
        <translation>Byla potřeba tato rada: %1</translation>
    </message>
    <message>
        <source>Half of each</source>
        <translation>Obojí napůl</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Známka %1</translation>
    </message>
    <message>
        <source>Differs only in the name from the hand-in of %1.</source>
        <translation>Jen jménem se liší od jiné práce: %1.</translation>
    </message>
    <message>
        <source>Used the variant %1, as did %2.</source>
        <translation>Variantu %1 používá také %2.</translation>
    </message>
    <message>
        <source>Used the variant %1, which was handed out to %2.</source>
        <translation>Používá variantu %1, kterou má přidělenou %2.</translation>
    </message>
    <message>
        <source>The file bears another name: %1.</source>
        <translation>V souboru je jiné jméno: %1.</translation>
    </message>
    <message>
        <source>Is not on the class list.</source>
        <translation>Není v seznamu třídy.</translation>
    </message>
    <message>
        <source>The answers have changed since you gave points or comments.</source>
        <translation>Odpovědi se od vašeho bodování nebo komentářů změnily.</translation>
    </message>
    <message>
        <source>Solutions opened: %1. What followed earns nothing.</source>
        <translation>Otevřená řešení: %1. Za to, co následovalo, body nejsou.</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Předpověď: %1</translation>
    </message>
    <message>
        <source>Put this too early: %1</source>
        <translation>Zařazeno příliš brzy: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Správně: %1</translation>
    </message>
    <message>
        <source>The run meets the goal.</source>
        <translation>Běh splňuje cíl.</translation>
    </message>
    <message>
        <source>The run misses the goal.</source>
        <translation>Běh cíl nesplňuje.</translation>
    </message>
    <message>
        <source>Actions during the run: %1</source>
        <translation>Zásahy během běhu: %1</translation>
    </message>
    <message>
        <source>The fault was provoked.</source>
        <translation>Chybu se podařilo vyvolat.</translation>
    </message>
    <message>
        <source>The fault was not provoked.</source>
        <translation>Chybu se nepodařilo vyvolat.</translation>
    </message>
    <message>
        <source>The student&apos;s own version of the example:</source>
        <translation>Vlastní verze příkladu:</translation>
    </message>
    <message>
        <source>Not passed, as reported by the student&apos;s app. It has not been run here.</source>
        <translation>Podle aplikace studenta kód kontrolou neprošel. Zde spuštěn nebyl.</translation>
    </message>
    <message>
        <source>Passed, as reported by the student&apos;s app. It has not been run here.</source>
        <translation>Podle aplikace studenta kód kontrolou prošel. Zde spuštěn nebyl.</translation>
    </message>
    <message>
        <source>A prediction: it earns no points and costs none</source>
        <translation>Předpověď: body nepřidává ani neubírá</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>Nápovědy: %1</translation>
    </message>
    <message>
        <source>Solution opened</source>
        <translation>Řešení otevřeno</translation>
    </message>
    <message>
        <source>After the solution was opened, which earns nothing</source>
        <translation>Po otevření řešení, bez bodů</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Známkování</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Použít</translation>
    </message>
    <message>
        <source>German, 1 to 6 (IHK)</source>
        <translation>Německá, 1 až 6 (IHK)</translation>
    </message>
    <message>
        <source>Czech, 1 to 5</source>
        <translation>Česká, 1 až 5</translation>
    </message>
    <message>
        <source>Per cent only</source>
        <translation>Jen procenta</translation>
    </message>
    <message>
        <source>The least per cent for each grade:</source>
        <translation>Od kolika procent se známka dává:</translation>
    </message>
    <message>
        <source>Each grade must begin below the one before it.</source>
        <translation>Každá známka musí začínat níže než předchozí.</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Známkování…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportovat</translation>
    </message>
    <message>
        <source>Feedback for everybody as PDFs…</source>
        <translation>Zpětná vazba pro všechny jako PDF…</translation>
    </message>
    <message>
        <source>Workbook (.xlsx)…</source>
        <translation>Sešit (.xlsx)…</translation>
    </message>
    <message>
        <source>Grades for Moodle (.csv)…</source>
        <translation>Známky pro Moodle (.csv)…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Přehled</translation>
    </message>
    <message>
        <source>Work and comments</source>
        <translation>Práce a komentáře</translation>
    </message>
    <message>
        <source>Hand-ins: %1</source>
        <translation>Odevzdáno: %1</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Chybí: %1</translation>
    </message>
    <message>
        <source>3 → 8: first try and final result. ⚑ Needs a look. ✎ Your points. Click a name to see the work.</source>
        <translation>3 → 8: první pokus a konečný výsledek. ⚑ Ke kontrole. ✎ Vaše body. Práci zobrazíte kliknutím na jméno.</translation>
    </message>
    <message>
        <source>Points and comments are saved as you type.</source>
        <translation>Body a komentáře se ukládají průběžně.</translation>
    </message>
    <message>
        <source>These include slips that were mended after the first try.</source>
        <translation>Zahrnuty jsou i chyby opravené po prvním pokusu.</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam: a hand-in is a plain file that a student could edit.</source>
        <translation>Jde o procvičování, ne o zabezpečenou zkoušku: odevzdaná práce je obyčejný soubor, který lze upravit.</translation>
    </message>
    <message>
        <source>Your latest points and comments are not saved.</source>
        <translation>Vaše poslední body a komentáře nejsou uloženy.</translation>
    </message>
    <message>
        <source>No class list</source>
        <translation>Bez seznamu třídy</translation>
    </message>
    <message>
        <source>Open a zip…</source>
        <translation>Otevřít ZIP…</translation>
    </message>
    <message>
        <source>Open the zip from Moodle&apos;s “Download all submissions” as it comes, or a folder with the hand-ins. Points and comments that you gave earlier come back with it.</source>
        <translation>Otevřete ZIP se všemi odevzdanými úkoly tak, jak jste ho stáhli z Moodlu, nebo složku s pracemi. Body a komentáře, které jste zadali dříve, se načtou s nimi.</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Otevřít složku…</translation>
    </message>
    <message>
        <source>Grades for Moodle</source>
        <translation>Známky pro Moodle</translation>
    </message>
    <message>
        <source>In Moodle, choose Grades, Import, CSV file. Map from “%1” to the user&apos;s e-mail address, and “%2” to a grade item whose maximum is 100.</source>
        <translation>V Moodlu zvolte Známky, Import, Soubor CSV. Sloupec „%1“ přiřaďte k e-mailové adrese uživatele a „%2“ k položce hodnocení s maximem 100.</translation>
    </message>
    <message>
        <source>Open the list…</source>
        <translation>Otevřít seznam…</translation>
    </message>
    <message>
        <source>Moodle finds students by e-mail address, not by name. In your course, select everybody under Participants and download the table as .csv. Its addresses go into this one export and are not kept.</source>
        <translation>Moodle hledá studenty podle e-mailové adresy, ne podle jména. Ve svém kurzu vyberte na stránce Účastníci všechny a stáhněte tabulku jako .csv. Adresy se použijí jen v tomto exportu a neukládají se.</translation>
    </message>
    <message>
        <source>The folder for the feedback</source>
        <translation>Složka pro zpětnou vazbu</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Zpětná vazba</translation>
    </message>
    <message>
        <source>Feedback saved in %1</source>
        <translation>Zpětná vazba je uložena v %1</translation>
    </message>
    <message>
        <source>This folder has files of the same names, such as %1. Replace them?</source>
        <translation>V této složce jsou soubory se stejnými názvy, například %1. Nahradit je?</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>chybí</translation>
    </message>
    <message>
        <source>Free texts are for you to judge. Extra points that you can give: %1</source>
        <translation>Volné texty posuzujete vy. Možné body navíc: %1</translation>
    </message>
    <message>
        <source>Feedback as PDF…</source>
        <translation>Zpětná vazba jako PDF…</translation>
    </message>
    <message>
        <source>Your comment on the whole hand-in</source>
        <translation>Váš komentář k celé práci</translation>
    </message>
    <message>
        <source>The files in it add up to more than the limit of %1 MB.</source>
        <translation>Soubory uvnitř dohromady překračují limit %1 MB.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 files. Choose the folder or zip with the hand-ins.</source>
        <translation>Počet souborů překračuje limit %1. Zvolte složku nebo ZIP s odevzdanými pracemi.</translation>
    </message>
    <message>
        <source>No Undo: a move that you undo stays spent, and you have none to spare.</source>
        <translation>Tah nelze vrátit: zůstal by spotřebovaný a žádný nazbyt nemáte.</translation>
    </message>
    <message>
        <source>This is the list as it is on the server now.</source>
        <translation>Takto teď vypadá seznam na serveru.</translation>
    </message>
    <message>
        <source>Run the code in the lesson.</source>
        <translation>Spusťte kód v lekci.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Tahy: %1</translation>
    </message>
    <message>
        <source>asks, and does not wait</source>
        <translation>zeptá se a nečeká</translation>
    </message>
    <message>
        <source>waits, then takes an order</source>
        <translation>počká a odebere</translation>
    </message>
    <message>
        <source>asks for the size of the list</source>
        <translation>zjistí délku seznamu</translation>
    </message>
    <message>
        <source>* Sent differently: see Raw</source>
        <translation>* Odesláno jinak: viz Doslova</translation>
    </message>
    <message>
        <source>Taxi %1 crashes. It has not acknowledged passenger %2, so the booking stays.</source>
        <translation>Taxi %1 spadlo. Cestujícího %2 nepotvrdilo, takže rezervace zůstává.</translation>
    </message>
    <message>
        <source>Taxi %1 crashes, and passenger %2 is stranded.</source>
        <translation>Taxi %1 spadlo a cestující %2 zůstal bez odvozu.</translation>
    </message>
    <message>
        <source>The booking of passenger %1 is open again.</source>
        <translation>Rezervace cestujícího %1 je znovu volná.</translation>
    </message>
    <message>
        <source>Taxi %1 sees that passenger %2 has paid, and does not bill again.</source>
        <translation>Taxi %1 vidí, že cestující %2 už zaplatil, a znovu neúčtuje.</translation>
    </message>
    <message>
        <source>Taxi %1 bills passenger %2 a second time.</source>
        <translation>Taxi %1 účtuje cestujícímu %2 podruhé.</translation>
    </message>
    <message>
        <source>A client has got order %1 as its reply.</source>
        <translation>Klient dostal jako odpověď objednávku %1.</translation>
    </message>
    <message>
        <source>without a number</source>
        <translation>bez čísla</translation>
    </message>
    <message>
        <source>In the row “%1”</source>
        <translation>V řádku „%1“</translation>
    </message>
    <message>
        <source>The run starts once the marked cells are filled in.</source>
        <translation>Běh začne, jakmile vyplníte označené buňky.</translation>
    </message>
    <message>
        <source>Two taxis have the same passenger.</source>
        <translation>Dvě taxi mají stejného cestujícího.</translation>
    </message>
    <message>
        <source>A passenger waits and a taxi sleeps, but nobody watches.</source>
        <translation>Cestující čeká a taxi spí, ale nikdo nehlídá.</translation>
    </message>
    <message>
        <source>No gate and no taxi knows of the passenger now.</source>
        <translation>O cestujícím už neví žádná brána ani taxi.</translation>
    </message>
    <message>
        <source>The passenger has two bills.</source>
        <translation>Cestující má dva účty.</translation>
    </message>
    <message>
        <source>new: %1 times as fast</source>
        <translation>nově: %1× rychleji</translation>
    </message>
    <message>
        <source>new: a lease of %1</source>
        <translation>nově: lhůta %1</translation>
    </message>
    <message>
        <source>new: a restart after %1</source>
        <translation>nově: restart po %1</translation>
    </message>
    <message>
        <source>new: up to %1 attempts</source>
        <translation>nově: pokusů nejvýše %1</translation>
    </message>
    <message>
        <source>A passenger comes</source>
        <translation>Přijde cestující</translation>
    </message>
    <message>
        <source>Each taxi is a thread. Those on the road hold a permit already.</source>
        <translation>Každé taxi je vlákno. Ta na cestě už povolení mají.</translation>
    </message>
    <message>
        <source>Each taxi is a process. The permits are a plain counter on the server.</source>
        <translation>Každé taxi je proces. Povolení jsou obyčejné počitadlo na serveru.</translation>
    </message>
    <message>
        <source>Process %1 acquires a permit and sets to work.</source>
        <translation>Proces %1 získá povolení a začne pracovat.</translation>
    </message>
    <message>
        <source>Process %1 crashes. Its permit stays taken, for nobody releases it.</source>
        <translation>Proces %1 spadl. Jeho povolení zůstává obsazené, protože ho nikdo neuvolní.</translation>
    </message>
    <message>
        <source>Process %1 waits for a permit. Nobody is at work, so it waits for ever.</source>
        <translation>Proces %1 čeká na povolení. Nikdo nepracuje, takže bude čekat navždy.</translation>
    </message>
    <message>
        <source>Some taxis are on the road already.</source>
        <translation>Na začátku nestojí na stanovišti všechna taxi.</translation>
    </message>
    <message>
        <source>Take the playground&apos;s numbers</source>
        <translation>Převzít čísla aktuálního běhu</translation>
    </message>
    <message>
        <source>All that comes in a minute comes at its start.</source>
        <translation>Vše, co v minutě přijde, přijde na jejím začátku.</translation>
    </message>
    <message>
        <source>This run does not meet the goal yet.</source>
        <translation>Tento běh cíl zatím nesplňuje.</translation>
    </message>
    <message>
        <source>%1 refers to %2, but the run ends with a backlog. Raise minutes, or take it out.</source>
        <translation>%1 odkazuje na %2, ale běh končí s nevyřízenými zprávami. Zvyšte minutes, nebo odkaz odstraňte.</translation>
    </message>
    <message>
        <source>Host a Redis class</source>
        <translation>Spustit Redis pro třídu</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Zpět ke třídě</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>Tento počítač není v žádné síti.</translation>
    </message>
    <message>
        <source>Port %1 is taken, so the class has port %2.</source>
        <translation>Port %1 je obsazený, třída má proto port %2.</translation>
    </message>
    <message>
        <source>Join at %1 with the password %2</source>
        <translation>Připojení: %1, heslo %2</translation>
    </message>
    <message>
        <source>Copy the command for a terminal</source>
        <translation>Kopírovat příkaz pro terminál</translation>
    </message>
    <message>
        <source>Taxis: %1 · Invoices: %2 · Backlog: %3</source>
        <translation>Taxi: %1 · Faktury: %2 · Nevyřízené: %3</translation>
    </message>
    <message>
        <source>Empty the queue…</source>
        <translation>Vyprázdnit frontu…</translation>
    </message>
    <message>
        <source>Delete all orders and the tally, for everybody, and start a new round?</source>
        <translation>Smazat celé třídě všechny objednávky i počty faktur a začít nové kolo?</translation>
    </message>
    <message>
        <source>Empty the queue</source>
        <translation>Vyprázdnit frontu</translation>
    </message>
    <message>
        <source>Type the address as the teacher shows it, such as %1.</source>
        <translation>Napište adresu tak, jak ji ukazuje učitel, například %1.</translation>
    </message>
    <message>
        <source>That is not the password. Type the 12 letters that the teacher shows.</source>
        <translation>To není správné heslo. Napište 12 písmen, která ukazuje učitel.</translation>
    </message>
    <message>
        <source>No class answers at this address. Check it, and that you are on the teacher&apos;s network. A firewall on the teacher&apos;s computer can also be the cause.</source>
        <translation>Na této adrese žádná třída neodpovídá. Zkontrolujte adresu a ověřte, že jste ve stejné síti jako učitel. Příčinou může být i firewall na jeho počítači.</translation>
    </message>
    <message>
        <source>In QueueLab, choose “%1” and then “%2”</source>
        <translation>V QueueLabu zvolte „%1“ a potom „%2“</translation>
    </message>
    <message>
        <source>Join a Redis class…</source>
        <translation>Připojit se k Redisu třídy…</translation>
    </message>
    <message>
        <source>Join a Redis class</source>
        <translation>Připojit se k Redisu třídy</translation>
    </message>
    <message>
        <source>Nobody has brought a taxi yet.</source>
        <translation>Zatím nikdo nepřijel se svým taxi.</translation>
    </message>
    <message>
        <source>Only the teacher&apos;s account may empty this queue.</source>
        <translation>Tuto frontu smí vyprázdnit jen účet učitele.</translation>
    </message>
    <message>
        <source>The class&apos;s server has stopped.</source>
        <translation>Server třídy se zastavil.</translation>
    </message>
    <message>
        <source>The class&apos;s server is stuck, or its data is damaged.</source>
        <translation>Server třídy se zasekl, nebo má poškozená data.</translation>
    </message>
    <message>
        <source>Restart starts it anew, with an empty queue and the same password.</source>
        <translation>„Od začátku“ ho spustí znovu, s prázdnou frontou a stejným heslem.</translation>
    </message>
    <message>
        <source>The server cannot listen on port %2 of %1. Another program has that port, or the address is no longer this computer&apos;s. End that program, or name a free port in %3.</source>
        <translation>Server nemůže naslouchat na portu %2 adresy %1. Port má jiný program, nebo adresa už nepatří tomuto počítači. Ukončete ten program, nebo uveďte volný port v %3.</translation>
    </message>
    <message>
        <source>The server at %1 is not set up for this version of QueueLab. Use the same version as the teacher, who has to connect first.</source>
        <translation>Server %1 není připraven pro tuto verzi QueueLabu. Použijte stejnou verzi jako učitel, který se musí připojit první.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>vypnuto</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>Body: %1 z %2</translation>
    </message>
    <message>
        <source>Write worksheets or a test, and their key</source>
        <translation>Zapíše pracovní listy nebo test a jejich řešení</translation>
    </message>
    <message>
        <source>Only these steps, in this order</source>
        <translation>Jen tyto kroky, v tomto pořadí</translation>
    </message>
    <message>
        <source>A test: with points, and with no code for the app</source>
        <translation>Test: s body a bez kódu pro aplikaci</translation>
    </message>
    <message>
        <source>Print the points</source>
        <translation>Vytisknout body</translation>
    </message>
    <message>
        <source>Time allowed</source>
        <translation>Čas na práci</translation>
    </message>
    <message>
        <source>Also each sheet filled in</source>
        <translation>Také každý list s řešením</translation>
    </message>
    <message>
        <source>Removed, as it belonged to the older set: %1</source>
        <translation>Odstraněno, protože patřilo ke starší sadě: %1</translation>
    </message>
    <message>
        <source>It can have at most %1 characters.</source>
        <translation>Počet znaků může být nejvýše %1.</translation>
    </message>
    <message>
        <source>There is no exercise that can be asked on paper.</source>
        <translation>Není tu žádná úloha, kterou lze zadat na papíře.</translation>
    </message>
    <message>
        <source>%1 is chosen twice.</source>
        <translation>Položka %1 je vybrána dvakrát.</translation>
    </message>
    <message>
        <source>Moodle cannot mark free text, so it leaves out: %1</source>
        <translation>Moodle neumí hodnotit volný text, proto se vynechá: %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>List</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Sada %1</translation>
    </message>
    <message>
        <source>The numbered columns are the exercises, which are explained at the end.</source>
        <translation>Číslované sloupce jsou úlohy. Vysvětlení je na konci.</translation>
    </message>
    <message>
        <source>Type only the number, with no unit.</source>
        <translation>Pište jen číslo, bez jednotky.</translation>
    </message>
    <message>
        <source>For 82 per cent, type 82.</source>
        <translation>Pro 82 procent napište 82.</translation>
    </message>
    <message>
        <source>Write decimals as your Moodle&apos;s language does: 2.5 in English or Chinese, 2,5 in German or Czech.</source>
        <translation>Desetinná čísla pište podle jazyka svého Moodlu: 2,5 v češtině a němčině, 2.5 v angličtině a čínštině.</translation>
    </message>
    <message>
        <source>Type the letters one after the other, with nothing between them.</source>
        <translation>Písmena napište za sebou, bez mezer.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>List %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Pracovní list</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n bod</numerusform>
            <numerusform>%n body</numerusform>
            <numerusform>%n bodů</numerusform>
        </translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>To check your answers afterwards: “Worksheet code” on QueueLab&apos;s start page has your numbers under %1.</source>
        <translation>Pro pozdější kontrolu: svá čísla najdete na úvodní stránce QueueLabu pod volbou „Kód zadání“ s kódem %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuta</numerusform>
            <numerusform>%n minuty</numerusform>
            <numerusform>%n minut</numerusform>
        </translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Úloha %1</translation>
    </message>
    <message>
        <source>Write the letters into the table.</source>
        <translation>Do tabulky zapište písmena.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Náhled</translation>
    </message>
    <message>
        <source>First sheet</source>
        <translation>První list</translation>
    </message>
    <message>
        <source>Tick at least one exercise.</source>
        <translation>Zaškrtněte aspoň jednu úlohu.</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s)</source>
        <translation>
            <numerusform>%n úloha</numerusform>
            <numerusform>%n úlohy</numerusform>
            <numerusform>%n úloh</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) for each student</source>
        <translation>
            <numerusform>%n strana na studenta</numerusform>
            <numerusform>%n strany na studenta</numerusform>
            <numerusform>%n stran na studenta</numerusform>
        </translation>
    </message>
    <message>
        <source>Moodle asks the same, in its own layout.</source>
        <translation>Moodle se ptá na totéž, jen ve své úpravě.</translation>
    </message>
    <message>
        <source>Worksheets, tests and Moodle…</source>
        <translation>Pracovní listy, testy a Moodle…</translation>
    </message>
    <message>
        <source>Worksheets and tests</source>
        <translation>Pracovní listy a testy</translation>
    </message>
    <message>
        <source>Files of the older set that were removed: %1</source>
        <translation>Odstraněné soubory starší sady: %1</translation>
    </message>
    <message>
        <source>The class has no record of these variants.</source>
        <translation>Tyto varianty se u třídy nepodařilo zaznamenat.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Druh</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>Čas (min)</translation>
    </message>
    <message>
        <source>Neighbours in the list get other numbers, and the options in another order. The same set gives the same sheets again.</source>
        <translation>Sousedé v seznamu dostanou jiná čísla a jiné pořadí možností. Stejná sada dá znovu stejné listy.</translation>
    </message>
    <message>
        <source>This folder has a set of the same name, with files such as %1. Replace it? Its key and all its sheets will be gone.</source>
        <translation>V této složce je sada stejného názvu, například soubor %1. Nahradit ji? Její řešení i všechny její listy zmizí.</translation>
    </message>
    <message>
        <source>Open calls</source>
        <translation>Otevřená volání</translation>
    </message>
    <message>
        <source>Mean of the run</source>
        <translation>Průměr za běh</translation>
    </message>
    <message>
        <source>Utilisation: %1 ÷ %2 = %3. Mean wait so far: %4.</source>
        <translation>Vytížení: %1 ÷ %2 = %3. Dosavadní průměrné čekání: %4.</translation>
    </message>
    <message>
        <source>This is the stage of the last step.</source>
        <translation>Toto je scéna posledního kroku.</translation>
    </message>
    <message>
        <source>This picture does not follow your code. What the code does shows in its output.</source>
        <translation>Tento obrázek se vaším kódem neřídí. Co kód dělá, ukáže jeho výstup.</translation>
    </message>
    <message>
        <source>Its number is missing</source>
        <translation>Chybí číslo</translation>
    </message>
    <message>
        <source>The work failed</source>
        <translation>Zpracování selhalo</translation>
    </message>
    <message>
        <source>The producer&apos;s records have it as no. %1. Enter that number.</source>
        <translation>Producent ji eviduje pod č. %1. Zadejte toto číslo.</translation>
    </message>
    <message>
        <source>Enter the missing number.</source>
        <translation>Zadejte chybějící číslo.</translation>
    </message>
    <message>
        <source>Enter a whole number from 1 to %1.</source>
        <translation>Zadejte celé číslo od 1 do %1.</translation>
    </message>
    <message>
        <source>%1 is not its number.</source>
        <translation>%1 není správné číslo.</translation>
    </message>
    <message>
        <source>The missing number</source>
        <translation>Chybějící číslo</translation>
    </message>
    <message>
        <source>Calls on hold or being served</source>
        <translation>Čekající a obsluhovaná volání</translation>
    </message>
    <message>
        <source>This worker has left.</source>
        <translation>Tento worker odešel.</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>Worker %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>many runs of a scenario, not a program</comment>
        <translation>Spustit</translation>
    </message>
    <message>
        <source>none waiting, room for %1</source>
        <translation>nic nečeká, kapacita %1</translation>
    </message>
    <message>
        <source>none waiting</source>
        <translation>nic nečeká</translation>
    </message>
    <message>
        <source>More workers start. There are now %1.</source>
        <translation>Nastupují další workery. Teď je jich %1.</translation>
    </message>
    <message>
        <source>No. %1 waits for a free worker.</source>
        <translation>Č. %1 čeká na volný worker.</translation>
    </message>
    <message>
        <source>Worker %1 takes no. %2.</source>
        <translation>Worker %1 bere č. %2.</translation>
    </message>
    <message>
        <source>Worker %1 has finished no. %2.</source>
        <translation>Worker %1 dokončil č. %2.</translation>
    </message>
    <message>
        <source>Worker %1 recognises no. %2 as done.</source>
        <translation>Worker %1 poznal, že č. %2 je hotové.</translation>
    </message>
    <message>
        <source>Worker %1 does no. %2 a second time!</source>
        <translation>Worker %1 zpracovává č. %2 podruhé!</translation>
    </message>
    <message>
        <source>Worker %1 crashes.</source>
        <translation>Worker %1 spadl.</translation>
    </message>
    <message>
        <source>Worker %1 starts.</source>
        <translation>Worker %1 začíná pracovat.</translation>
    </message>
    <message>
        <source>Worker %1 finishes and then leaves.</source>
        <translation>Worker %1 dokončí práci a odejde.</translation>
    </message>
    <message>
        <source>Worker %1 leaves.</source>
        <translation>Worker %1 odchází.</translation>
    </message>
    <message>
        <source>The dispatcher wakes worker %1.</source>
        <translation>Dispečer budí worker %1.</translation>
    </message>
    <message>
        <source>Outage! All work stands still.</source>
        <translation>Výpadek! Veškerá práce stojí.</translation>
    </message>
    <message>
        <source>The outage is over. The work goes on.</source>
        <translation>Výpadek skončil. Práce pokračuje.</translation>
    </message>
    <message>
        <source>Each worker now manages %1 a minute.</source>
        <translation>Každý worker teď zvládne %1 za minutu.</translation>
    </message>
    <message>
        <source>The class is the scheduler. Which move comes first?</source>
        <translation>Plánovačem je třída. Který tah bude první?</translation>
    </message>
    <message>
        <source>Other view</source>
        <translation>Jiný pohled</translation>
    </message>
    <message>
        <source>Try another cure</source>
        <translation>Zkusit jinou opravu</translation>
    </message>
    <message>
        <source>Next makes the best move, and then shows the right cure.</source>
        <translation>Tlačítko „Dál“ provede nejlepší tah a potom ukáže správnou opravu.</translation>
    </message>
    <message>
        <source>This exercise has changed. Your earlier answers are kept for your hand-in.</source>
        <translation>Tato úloha se změnila. Vaše dřívější odpovědi zůstávají uloženy pro odevzdání.</translation>
    </message>
    <message>
        <source>Once you open the solution, this exercise earns no more points in a hand-in, not with new numbers either.</source>
        <translation>Jakmile otevřete řešení, za tuto úlohu už v odevzdané práci další body nezískáte, ani s novými čísly.</translation>
    </message>
    <message>
        <source>Open the solution</source>
        <translation>Otevřít řešení</translation>
    </message>
    <message>
        <source>File unreadable</source>
        <translation>Soubor nelze přečíst</translation>
    </message>
    <message>
        <source>Not marked: it answers another version of this exercise</source>
        <translation>Nehodnoceno: odpověď patří k jiné verzi této úlohy</translation>
    </message>
    <message>
        <source>Marked against the version that was answered</source>
        <translation>Hodnoceno podle verze, která byla řešena</translation>
    </message>
    <message>
        <source>Not saved: at least 0, at most %1</source>
        <translation>Neuloženo: nejméně 0, nejvýše %1</translation>
    </message>
    <message>
        <source>The first try was a prediction, and costs nothing: the final result counts.</source>
        <translation>První pokus byl předpověď a nic nestojí: počítá se konečný výsledek.</translation>
    </message>
    <message>
        <source>Exercises in a version that this computer does not have: %1. There is no grade until you give points for them.</source>
        <translation>Úlohy ve verzi, kterou tento počítač nemá: %1. Známka bude až poté, co za ně zadáte body.</translation>
    </message>
    <message>
        <source>Another number gives other variants (1 by default, random for a test)</source>
        <translation>Jiné číslo dá jiné varianty (výchozí: 1, u testu náhodné)</translation>
    </message>
    <message>
        <source>To write the same test again, add %1. Keep that number from the students.</source>
        <translation>Stejný test získáte znovu s volbou %1. Toto číslo studentům neprozrazujte.</translation>
    </message>
    <message>
        <source>Left out, as their runs cannot be worked out on paper: %1</source>
        <translation>Vynecháno, protože běh nelze spočítat na papíře: %1</translation>
    </message>
    <message>
        <source>Draw the backlog over time, with one line for each row.</source>
        <translation>Zakreslete, jak se počet nevyřízených zpráv mění v čase, pro každý řádek jednou čarou.</translation>
    </message>
    <message>
        <source>%1 is in the list more than once. Add an initial, so that their sheets can be told apart.</source>
        <translation>%1 je v seznamu vícekrát. Doplňte iniciálu, aby šlo jejich listy rozlišit.</translation>
    </message>
    <message>
        <source>The numbers vary on sheets and with “New numbers”</source>
        <translation>Čísla se mění na listech a po volbě „Nová čísla“</translation>
    </message>
    <message>
        <source>%1 that are broken</source>
        <translation>%1 s vadou</translation>
    </message>
    <message>
        <source>Line %1 is left out, as it holds no name.</source>
        <translation>Řádek %1 je vynechán, protože neobsahuje jméno.</translation>
    </message>
    <message>
        <source>Lines %1 are left out, as they hold no name.</source>
        <translation>Řádky %1 jsou vynechány, protože neobsahují jméno.</translation>
    </message>
    <message>
        <source>%1 is open in another program. Close it there and try again, or choose another name.</source>
        <translation>Soubor %1 je otevřený v jiném programu. Zavřete ho tam a zkuste to znovu, nebo zvolte jiný název.</translation>
    </message>
    <message>
        <source>%1 cannot be written: Windows keeps this name for a device. Choose another name.</source>
        <translation>%1 nelze zapsat: tento název je ve Windows vyhrazen pro zařízení. Zvolte jiný název.</translation>
    </message>
    <message>
        <source>Use these numbers</source>
        <translation>Použít tato čísla</translation>
    </message>
    <message>
        <source>Sheet 1, as an example:</source>
        <translation>Například list 1:</translation>
    </message>
    <message>
        <source>For a table, each line lists one of its columns, from the top.</source>
        <translation>U tabulek odpovídá každý řádek jednomu sloupci čtenému shora dolů.</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Všechny listy</translation>
    </message>
    <message>
        <source>Sheets filled in</source>
        <translation>Vyplněné listy</translation>
    </message>
    <message>
        <source>Other files: %1</source>
        <translation>Ostatní soubory: %1</translation>
    </message>
    <message>
        <source>Left out, as they are not hand-ins: %1</source>
        <translation>Vynechány, protože nejde o odevzdané práce: %1</translation>
    </message>
    <message>
        <source>From a spreadsheet, copy the cells or save them as “CSV UTF-8”.</source>
        <translation>Buňky z tabulkového procesoru zkopírujte, nebo je uložte jako „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>A class list puts names on sheets, and shows who has not handed in.</source>
        <translation>Seznam třídy doplní jména na listy a ukáže, kdo neodevzdal.</translation>
    </message>
    <message>
        <source>Only the run gives this answer, so it stays off sheets, tests and Moodle. For those, choose one of the first three kinds.</source>
        <translation>Tuto odpověď dá jen běh, proto úloha nebude na listech, v testech ani v Moodlu. Pro ně zvolte jeden z prvních tří druhů.</translation>
    </message>
    <message>
        <source>An outage of %1</source>
        <translation>Výpadek v délce %1</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Po %1: %2</translation>
    </message>
    <message>
        <source>Give %1 to your students. They choose “Open a lesson…” on their start page, or drop the file on the window.</source>
        <translation>Předejte soubor %1 studentům. Na úvodní stránce zvolí „Otevřít lekci…“, nebo soubor přetáhnou do okna.</translation>
    </message>
    <message>
        <source>Exercises that count: %1 of %2</source>
        <translation>Započtené úlohy: %1 z %2</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>Vyberte lekci</translation>
    </message>
    <message>
        <source>Let the class answer on phones</source>
        <translation>Nechat třídu odpovídat z telefonů</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Konec prezentace</translation>
    </message>
    <message>
        <source>→ goes on · Esc leaves</source>
        <translation>→ přejde dál · Esc ukončí prezentaci</translation>
    </message>
    <message>
        <source>Space plays · Esc leaves</source>
        <translation>Mezerník spustí běh · Esc ukončí prezentaci</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Tah %1 z %2</translation>
    </message>
    <message>
        <source>Class lists…</source>
        <translation>Seznamy tříd…</translation>
    </message>
    <message>
        <source>Make a lesson or exercise…</source>
        <translation>Vytvořit lekci nebo úlohu…</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>bez omezení</translation>
    </message>
    <message>
        <source>A test starts with a random set, so that no student can print its key.</source>
        <translation>Test dostane náhodnou sadu, aby si nikdo ze studentů nemohl vytisknout řešení.</translation>
    </message>
    <message>
        <source>%1, in the whole run</source>
        <translation>%1 za celý běh</translation>
    </message>
    <message>
        <source>Hand-overs to another thread</source>
        <translation>Předání jinému vláknu</translation>
    </message>
    <message>
        <source>Wake-ups for an event</source>
        <translation>Probuzení kvůli události</translation>
    </message>
    <message>
        <source>Wake-ups to promote a follower</source>
        <translation>Probuzení kvůli povýšení</translation>
    </message>
    <message>
        <source>Typical latency (median)</source>
        <translation>Obvyklá latence (medián)</translation>
    </message>
    <message>
        <source>Latency of the slowest 1%</source>
        <translation>Latence nejpomalejšího 1 %</translation>
    </message>
    <message>
        <source>In this run, %1 had the shorter typical latency, and %2 the shorter one for the slowest 1%.</source>
        <translation>V obvyklém případě byl tentokrát rychlejší %1, u nejpomalejšího 1 % pak %2.</translation>
    </message>
    <message>
        <source>The latency runs from an arrival until a free taxi starts. It was measured on real threads, for the arrivals that found a taxi free: %1. It varies, so measure again.</source>
        <translation>Latence je doba od příchodu do chvíle, kdy vyjede volné taxi. Měřila se na skutečných vláknech u příchodů, které zastihly volné taxi (počet: %1). Kolísá, proto ji změřte znovu.</translation>
    </message>
    <message>
        <source>%1: fewer</source>
        <translation>%1: méně</translation>
    </message>
    <message>
        <source>Open in a PDF viewer</source>
        <translation>Otevřít v prohlížeči PDF</translation>
    </message>
    <message>
        <source>Back to where you were</source>
        <translation>Zpět na předchozí místo</translation>
    </message>
    <message>
        <source>Manual for teachers</source>
        <translation>Příručka pro učitele</translation>
    </message>
    <message>
        <source>If no viewer opens, save the PDF instead.</source>
        <translation>Pokud se prohlížeč neotevře, PDF uložte.</translation>
    </message>
    <message>
        <source>No PDF viewer was found. Save the PDF instead.</source>
        <translation>Prohlížeč PDF nebyl nalezen. PDF si můžete uložit.</translation>
    </message>
    <message>
        <source>waits; moves an order to the processing list</source>
        <translation>počká a přesune do seznamu zpracování</translation>
    </message>
    <message>
        <source>Where Redis is not installed, QueueLab uses a stand-in of its own.</source>
        <translation>Není-li Redis nainstalován, použije QueueLab vlastní náhradu.</translation>
    </message>
    <message>
        <source>Stand-in, not a real Redis</source>
        <translation>Náhrada, ne skutečný Redis</translation>
    </message>
    <message>
        <source>On Windows, QueueLab cannot use a Unix socket. Write the address as %1.</source>
        <translation>Ve Windows nemůže QueueLab použít unixový soket. Zapište adresu jako %1.</translation>
    </message>
    <message>
        <source>%1 is set to “%2”. Set it to %3 or %4, or remove it.</source>
        <translation>Proměnná %1 má hodnotu „%2“. Nastavte ji na %3 nebo %4, případně ji odstraňte.</translation>
    </message>
    <message>
        <source>There is no Redis for Windows, so host the class from a Linux computer. Students can join it from Windows.</source>
        <translation>Pro Windows Redis neexistuje, proto server pro třídu spusťte na počítači s Linuxem. Studenti se mohou připojit i z Windows.</translation>
    </message>
    <message>
        <source>This server is QueueLab&apos;s stand-in, not a real Redis.</source>
        <translation>Tento server není skutečný Redis, ale náhrada vestavěná v QueueLabu.</translation>
    </message>
    <message>
        <source>Run on the stand-in</source>
        <translation>Běh s náhradou Redisu</translation>
    </message>
    <message>
        <source>Theme and text size</source>
        <translation>Motiv a velikost textu</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>po %1</translation>
    </message>
    <message>
        <source>The Redis class cannot start</source>
        <translation>Redis pro třídu nelze spustit</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Učitel</translation>
    </message>
    <message>
        <source>Orders are paused</source>
        <translation>Objednávky pozastaveny</translation>
    </message>
    <message>
        <source>No orders yet. Press Play to send them at the rate under “Orders / min”.</source>
        <translation>Zatím žádné objednávky. „Spustit“ jich pošle tolik, kolik udává „Objednávky / min“.</translation>
    </message>
    <message>
        <source>Tick the exercises that count. Guesses at what a run will show earn no points, and are not listed.</source>
        <translation>Zaškrtněte úlohy, které se počítají. Tipy, jak běh dopadne, se nebodují, a proto v seznamu nejsou.</translation>
    </message>
    <message>
        <source>Print “%1”, on one side or both. The answers are in “%2”. Each sheet is also there as a file of its own.</source>
        <translation>Vytiskněte „%1“, jednostranně nebo oboustranně. Řešení je v souboru „%2“. Každý list je uložen i jako samostatný soubor.</translation>
    </message>
    <message>
        <source>This needs the program Redis on this computer.</source>
        <translation>K tomu je na tomto počítači potřeba program Redis.</translation>
    </message>
    <message>
        <source>Thread: system id %1</source>
        <translation>Vlákno: systémové ID %1</translation>
    </message>
    <message>
        <source>When you run this step, QueueLab starts a server and shows its commands here.</source>
        <translation>Když tento krok spustíte, QueueLab nastartuje server a ukáže zde jeho příkazy.</translation>
    </message>
    <message>
        <source>Your code is driving the taxis, on real threads and a stand-in for Redis.</source>
        <translation>Váš kód řídí taxi na skutečných vláknech a s náhradou Redisu.</translation>
    </message>
    <message>
        <source>Invoice service · %1 / min</source>
        <translation>Fakturační služba · %1 / min</translation>
    </message>
    <message>
        <source>The run is over. Invoices: %1. Longest wait: %2.</source>
        <translation>Běh skončil. Faktury: %1. Nejdelší čekání: %2.</translation>
    </message>
    <message>
        <source>Line %1 only names “%2”. To call it, write “%2()”.</source>
        <translation>Na řádku %1 je jen název metody „%2“. Zavoláte ji zápisem „%2()“.</translation>
    </message>
    <message>
        <source>Worker %1 becomes the leader.</source>
        <translation>Worker %1 se stává vůdcem.</translation>
    </message>
    <message>
        <source>Worker %1 goes to sleep.</source>
        <translation>Worker %1 usíná.</translation>
    </message>
    <message>
        <source>Worker %1 becomes a follower and sleeps.</source>
        <translation>Worker %1 se stává následovníkem a usíná.</translation>
    </message>
    <message>
        <source>%1 finds a ready handle and suspends it.</source>
        <translation>%1 vidí připravený handle a pozastavuje ho.</translation>
    </message>
    <message>
        <source>%1 finds a ready handle.</source>
        <translation>%1 vidí připravený handle.</translation>
    </message>
    <message>
        <source>%1 resumes the handle and sets out.</source>
        <translation>%1 obnovuje handle a vyjíždí.</translation>
    </message>
    <message>
        <source>%1 sets out.</source>
        <translation>%1 vyjíždí.</translation>
    </message>
    <message>
        <source>%1 finds no follower to promote. Now nobody leads.</source>
        <translation>%1 nemá koho povýšit. Teď není vůdcem nikdo.</translation>
    </message>
    <message>
        <source>Worker %1 promotes worker %2 to leader.</source>
        <translation>Worker %1 povyšuje worker %2 na vůdce.</translation>
    </message>
    <message>
        <source>%1 sees that there is a leader, and decides to follow.</source>
        <translation>%1 vidí, že vůdce existuje, a volí roli následovníka.</translation>
    </message>
    <message>
        <source>Manual for students</source>
        <translation>Příručka pro studenty</translation>
    </message>
</context>
</TS>
