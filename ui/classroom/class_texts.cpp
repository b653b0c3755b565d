#include "ui/classroom/class_texts.h"

#include "ui/text/formats.h"
#include "ui/text/markdown.h"
#include "ui/text/order_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <map>

namespace ql {

namespace {

using classroom::Round;
using classroom::Spread;

/// One row of a bar chart: its label in HTML, and the answers that it counts.
using SpreadRow = std::pair<QString, QStringList>;

double shareOf(Count part, Count whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

QString barHtml(const Spread& spread, const QStringList& answers, const QColor& colour) {
    Count count = 0;
    for (const QString& answer : answers) {
        count += spread.counts.value(answer);
    }
    const double share = shareOf(count, spread.total());
    const QString bar = QString("<td width='%1%' bgcolor='%2'></td>").arg(qRound(1 + share * 60)).arg(colour.name());
    return "<table width='100%' cellspacing='2' style='margin: 0'><tr>" + (count > 0 ? bar : QString()) +
           "<td>&nbsp;<b>" + countText(count) + "</b></td></tr></table>";
}

QString barsHtml(const QList<SpreadRow>& rows, const ClassPoll& poll) {
    const Theme& theme = Theme::current();
    const Round now = poll.round();
    QString html = "<table width='100%' cellspacing='6' cellpadding='6'>";
    for (const auto& [label, answers] : rows) {
        html +=
            QString("<tr><td width='56%' valign='middle' bgcolor='%1'>").arg(theme.sunken.name()) + label +
            "</td><td valign='middle'>" +
            (poll.earlierRound() ? barHtml(poll.earlierRound()->fields.front(), answers, theme.outline) : QString()) +
            barHtml(now.fields.front(), answers, theme.accent.strong) + "</td></tr>";
    }
    return html + "</table>";
}

/// The most common answers of both rounds, and the rest in one row.
QList<SpreadRow> commonRows(const ClassPoll& poll, const std::function<QString(const QString&)>& label) {
    constexpr qsizetype mostRows = 4;
    Spread both = poll.round().fields.front();
    if (poll.earlierRound()) {
        for (const auto [answer, count] : poll.earlierRound()->fields.front().counts.asKeyValueRange()) {
            both.counts[answer] += count;
        }
    }
    const QStringList ranking = both.ranking();
    QList<SpreadRow> rows;
    for (const QString& answer : ranking.mid(0, mostRows)) {
        rows.append({"<b>" + label(answer).toHtmlEscaped() + "</b>", {answer}});
    }
    if (ranking.size() > mostRows) {
        rows.append({Text::tr("Other answers"), ranking.mid(mostRows)});
    }
    return rows;
}

QString votedText(const QString& answer, const Cell& cell, const Row& row, const StepTexts& texts) {
    if (cell.kind == Cell::Kind::Choice) {
        return texts(answer, row.facts);
    }
    const double value = answer.toDouble();
    return std::abs(value) <= double{limits::orders} ? factText({value, cell.unit}) : QString("…");
}

/// The most common answer to a cell, and the share that gave it. A tie must not look like a winner.
QString favouriteHtml(const Spread& spread, const Cell& cell, const Row& row, const StepTexts& texts) {
    if (spread.counts.isEmpty()) {
        return "–";
    }
    const QStringList ranking = spread.ranking();
    const Count most = spread.counts[ranking.front()];
    QStringList favourites;
    for (const QString& answer : ranking.mid(0, 3)) {
        if (spread.counts[answer] == most) {
            favourites << (favourites.size() < 2 ? votedText(answer, cell, row, texts).toHtmlEscaped() : "…");
        }
    }
    const QString share = percentText(shareOf(most, spread.total()));
    return "<b>" + favourites.join(u" / ") + "</b> (" +
           (favourites.size() > 1 ? Text::tr("%1 each").arg(share) : share) + ")";
}

QString tableSpreadHtml(const Table& table, const ClassPoll& poll, const StepTexts& texts) {
    const Theme& theme = Theme::current();
    const auto cellHtml = [](const QString& html, const QColor& colour) {
        return QString("<td align='center' valign='middle' bgcolor='%1'>").arg(colour.name()) + html + "</td>";
    };
    const Round now = poll.round();
    QString html = "<p>" + Text::tr("The most common answer in each cell, and how many gave it.") +
                   "</p><table width='100%' cellspacing='4' cellpadding='3'><tr>";
    for (const QString& column : table.columns) {
        html += cellHtml("<b>" + texts("column." + column).toHtmlEscaped() + "</b>", theme.line);
    }
    qsizetype field = 0;
    for (const Row& row : table.rows) {
        html += "</tr><tr>";
        for (const Cell& cell : row.cells) {
            if (!cell.isAsked() || cell.kind == Cell::Kind::Free) {
                html += cellHtml(cell.isAsked() ? QString() : keyText(cell, row, texts).toHtmlEscaped(), theme.sunken);
                continue;
            }
            const QString before = poll.earlierRound()
                                       ? QString("<span style='color: %1'>").arg(theme.muted.name()) +
                                             favouriteHtml(poll.earlierRound()->fields[field], cell, row, texts) +
                                             "</span><br>"
                                       : QString();
            html += cellHtml(before + favouriteHtml(now.fields[field++], cell, row, texts), theme.accent.soft);
        }
    }
    return html + "</tr></table>";
}

QString troubleText(const Classroom& classroom) {
    if (classroom.address().isLoopback()) {
        return Text::tr("Only this computer can open this address. Without a network, count hands instead.");
    }
    return classroom.seemsUnreachable()
               ? Text::tr("Nobody has got through yet. Usually the phones are on mobile data or another Wi-Fi, this "
                          "computer's firewall blocks QueueLab, or the Wi-Fi keeps devices apart. A phone's hotspot "
                          "helps, or count hands.")
               : QString();
}

} // namespace

QString attendanceText(const Classroom& classroom) {
    const auto [hasHadAVisitor, present, voters] = classroom.attendance();
    return classroom.poll().poll() != nullptr ? Text::tr("Answers: %1 of %2").arg(voters).arg(present)
                                              : Text::tr("Joined: %1").arg(present);
}

QString invitationHtml(const Classroom& classroom) {
    const auto large = [](const QString& text) {
        return QString("<br><big><big><b style='color: %1'>%2</b></big></big></p>")
            .arg(Theme::current().accent.strong.name(), text);
    };
    return "<p>" + Text::tr("Scan the picture, or open") + large(classroom.place()) + "<p>" +
           Text::tr("and type the code") + large(classroom.code()) + "<p>" +
           Text::tr("Joined: %1").arg(classroom.attendance().present) + "</p>" +
           QString("<p style='color: %1'><small>%2</small></p>")
               .arg(Theme::current().warning.strong.name(), troubleText(classroom));
}

QString spreadHtml(const ClassPoll& poll, const StepTexts& texts) {
    const QString legend = poll.earlierRound() ? "<p>" + Text::tr("Grey: before the discussion.") + "</p>" : QString();
    const QString question = htmlOf(texts("text").section("\n\n", -1));
    if (poll.round().voters == 0 && !poll.earlierRound()) {
        return question + "<p><b>" + Text::tr("Nobody has answered.") + "</b></p>";
    }
    const QString spread = render(
        poll.poll()->blank().question(),
        [&](const Table& table) {
            if (table.askedCells().size() > 1) {
                return tableSpreadHtml(table, poll, texts);
            }
            const auto only = table.askedCells().front();
            const auto label = [&](const QString& answer) {
                return votedText(answer, *only.second, *only.first, texts);
            };
            return question + barsHtml(commonRows(poll, label), poll);
        },
        [&](const ChoiceQuestion& choice) {
            QList<SpreadRow> rows;
            for (const QString& option : choice.options) {
                rows.append({QString("<table cellspacing='0' style='margin: "
                                     "0'><tr><td><b>%1</b>&nbsp;&nbsp;</td><td>%2</td></tr></table>")
                                 .arg(QChar(u'A' + static_cast<int>(rows.size())),
                                      htmlOf(texts(option)).remove("<p>").remove("</p>")),
                             {option}});
            }
            return question + barsHtml(rows, poll);
        },
        [&](const OrderQuestion& order) {
            const auto label = [&order](const QString& answer) { return lettersOf(order, answer.split(u'\n'), u" "); };
            return question + barsHtml(commonRows(poll, label), poll);
        },
        [](const AppOnly&) { return QString(); });
    return spread + legend;
}

QString successText(const ClassPoll& poll) {
    const auto part = [](const Round& round) { return percentText(shareOf(round.right, round.voters)); };
    const Round now = poll.round();
    if (now.voters == 0) {
        return {};
    }
    return poll.earlierRound() ? Text::tr("Right: %1, before: %2").arg(part(now), part(*poll.earlierRound()))
                               : Text::tr("Right: %1 of %2").arg(now.right).arg(now.voters);
}

QList<Curve> predictedCurves(const ClassPoll& poll) {
    constexpr std::size_t mostCurves = 40;
    const auto* table = poll.poll() != nullptr ? std::get_if<Table>(&poll.poll()->blank().question()) : nullptr;
    if (table == nullptr || table->curves.size() != 1) {
        return {};
    }
    const QList<QPointF>& key = table->curves.front().points;
    // One wild guess must not flatten all the others.
    const double ceiling = 2 * std::max(std::ranges::max(key, {}, &QPointF::y).y(), 10.0);
    const Round round = poll.round();
    std::map<std::vector<std::pair<Duration, double>>, Count> alike;
    for (const auto& curve : round.curves) {
        ++alike[curve];
    }
    std::vector<std::pair<std::vector<std::pair<Duration, double>>, Count>> ranking(alike.begin(), alike.end());
    std::ranges::stable_sort(ranking, std::greater{}, [](const auto& entry) { return entry.second; });
    ranking.resize(std::min(ranking.size(), mostCurves));

    QList<Curve> curves;
    for (const auto& [points, count] : ranking) {
        Curve curve{curves.isEmpty() ? Text::tr("the class's predictions") : QString(),
                    Curve::Style::Line,
                    Theme::current().warning.strong,
                    {key.front()}};
        curve.color.setAlphaF(static_cast<float>(0.2 + 0.6 * shareOf(count, ranking.front().second)));
        for (const auto& [time, backlog] : points) {
            curve.points << QPointF(toSeconds(time), std::min(backlog, ceiling));
        }
        curves << curve;
    }
    return curves;
}

} // namespace ql
