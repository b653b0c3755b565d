<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="en">
<context>
    <name>ql::Text</name>
    <message numerus="yes">
        <source>%Ln attempt(s), the last at %1</source>
        <translation>
            <numerusform>%Ln attempt, at %1</numerusform>
            <numerusform>%Ln attempts, the last at %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting, the first for %1</source>
        <translation>
            <numerusform>%Ln waiting, for %1</numerusform>
            <numerusform>%Ln waiting, the first for %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln PDF(s)</source>
        <translation>
            <numerusform>%Ln PDF</numerusform>
            <numerusform>%Ln PDFs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s)</source>
        <translation>
            <numerusform>%Ln order</numerusform>
            <numerusform>%Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) waiting at the start.</source>
        <translation>
            <numerusform>%Ln order is waiting at the start.</numerusform>
            <numerusform>%Ln orders are waiting at the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rush begins: %Ln extra order(s), one a second.</source>
        <translation>
            <numerusform>A rush begins: %Ln extra order.</numerusform>
            <numerusform>A rush begins: %Ln extra orders, one a second.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln broken order(s)</source>
        <translation>
            <numerusform>Send %Ln broken order</numerusform>
            <numerusform>Send %Ln broken orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rush of %Ln order(s)</source>
        <translation>
            <numerusform>Rush of %Ln order</numerusform>
            <numerusform>Rush of %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln dead letter(s) again</source>
        <translation>
            <numerusform>Send %Ln dead letter again</numerusform>
            <numerusform>Send %Ln dead letters again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard %Ln dead letter(s)</source>
        <translation>
            <numerusform>Discard %Ln dead letter</numerusform>
            <numerusform>Discard %Ln dead letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer has tried every order of moves: %Ln state(s), and the fault is in none.</source>
        <translation>
            <numerusform>The computer has tried every order of moves: %Ln state, without the fault.</numerusform>
            <numerusform>The computer has tried every order of moves: %Ln states, and the fault is in none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But %Ln order(s) got no invoice.</source>
        <translation>
            <numerusform>But %Ln order got no invoice.</numerusform>
            <numerusform>But %Ln orders got no invoice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln taxi(s)</source>
        <translation>
            <numerusform>%Ln taxi</numerusform>
            <numerusform>%Ln taxis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It may have up to %Ln decimal(s).</source>
        <translation>
            <numerusform>It may have up to %Ln decimal.</numerusform>
            <numerusform>It may have up to %Ln decimals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No fault in %Ln schedule(s).</source>
        <translation>
            <numerusform>No fault in %Ln schedule.</numerusform>
            <numerusform>No fault in %Ln schedules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The main program is over, but %n thread(s) of it did not end. Press Stop when you are done.</source>
        <translation>
            <numerusform>The main program is over, but %n thread has not ended. Press Stop when you are done.</numerusform>
            <numerusform>The main program is over, but %n threads have not ended. Press Stop when you are done.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s) to try afresh</source>
        <translation>
            <numerusform>%Ln exercise to try afresh</numerusform>
            <numerusform>%Ln exercises to try afresh</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s) still open</source>
        <translation>
            <numerusform>%Ln exercise still open</numerusform>
            <numerusform>%Ln exercises still open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln waiting</numerusform>
            <numerusform>%Ln waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln fare(s)</source>
        <translation>
            <numerusform>%Ln fare</numerusform>
            <numerusform>%Ln fares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n student(s)</source>
        <translation>
            <numerusform>%n student</numerusform>
            <numerusform>%n students</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln order(s)</source>
        <translation>
            <numerusform>Send %Ln order</numerusform>
            <numerusform>Send %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s)</source>
        <translation>
            <numerusform>%n exercise</numerusform>
            <numerusform>%n exercises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) for each student</source>
        <translation>
            <numerusform>%n page for each student</numerusform>
            <numerusform>%n pages for each student</numerusform>
        </translation>
    </message>
</context>
</TS>
