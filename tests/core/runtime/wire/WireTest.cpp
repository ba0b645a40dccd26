#include "runtime/wire/Wire.h"

#include "runtime/wire/Messages.h"
#include "support/Test.h"

using namespace palanca;

namespace {

Frame frameWithEverything() {
    return {.tick = 77,
            .playAgain = true,
            .report = {"play",
                       {{"año", 1.5}, {"", -2}},
                       {{"wall", {{1, 2, 3, 4}, {}}}},
                       {5, 6},
                       {7, 8},
                       9,
                       "fell"},
            .picture = {.screen = {300, 150},
                        .shapes = {{.kind = Shape::Kind::Text, .line = 12, .count = 3}},
                        .points = {{1, 2}},
                        .text = std::string("a\0b", 3),
                        .pixels = {{1, 2, 3, 4}}},
            .outputs = {{{.file = "eat.wav", .delay = 2}}, {{3, "hit", "golpe"}}, 40}};
}

template <class Message> std::string bodyOf(const Message& message) {
    return wire::encode(message).substr(sizeof(wire::Length));
}

} // namespace

class WireTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageStartsWithTheLengthOfItsBody() {
        const std::string bytes = wire::encode(Reply(frameWithEverything()));
        wire::Length length = 0;
        std::memcpy(&length, bytes.data(), sizeof length);
        QCOMPARE(length, bytes.size() - sizeof length);
    }

    void aFrameArrivesWhole() {
        const Frame sent = frameWithEverything();
        const Frame frame = std::get<Frame>(wire::decode<Reply>(bodyOf(Reply(sent))).value());
        QCOMPARE(frame.tick, 77);
        QVERIFY(frame.playAgain);
        QVERIFY(frame.report == sent.report);
        QVERIFY(frame.picture == sent.picture);
        QVERIFY(frame.outputs.sounds == sent.outputs.sounds);
        QVERIFY(frame.outputs.marks == sent.outputs.marks);
        QCOMPARE(frame.outputs.score, 40);
    }

    void eachRequestArrivesWhole() {
        const auto travel = []<class Message>(const Message& message) {
            return std::get<Message>(wire::decode<Request>(bodyOf(Request(message))).value());
        };
        const std::vector events{Event::keyAt(1, GameKey::Z, false), Event::mouseAt(2, {3, 4}),
                                 Event::setAt(5, "GRAVITY", 0.1)};
        QCOMPARE(travel(Begin{4'000'000'000, true}).seed, 4'000'000'000);
        QVERIFY(travel(Record{9, events}).events == events);

        const View view{Language::Spanish, true, {30, 20}};
        const Show show = travel(Show{8, true, false, true, view, events});
        QCOMPARE(show.tick, 8);
        QVERIFY(show.live && !show.draw && show.beforeEnding);
        QVERIFY(show.view == view && show.preview == events);

        const Foresee ahead = travel(Foresee{8, 188, view, "bomb"});
        QVERIFY(ahead.from == 8 && ahead.to == 188 && ahead.view == view);
        QVERIFY(ahead.followed == "bomb");
    }

    void aMessageCutAnywhereIsRefused() {
        const std::string body = bodyOf(Reply(frameWithEverything()));
        for (std::size_t length = 0; length < body.size(); length++)
            QVERIFY2(!wire::decode<Reply>(body.substr(0, length)), QByteArray::number(length));
    }

    void anUnknownKindOfMessageIsRefused() {
        std::string body = bodyOf(Reply(Fault{}));
        body.front() = char(std::variant_size_v<Reply>);
        QVERIFY(!wire::decode<Reply>(body));
    }

    void aCountLargerThanTheMessageIsRefused() {
        const std::string body = "\xFF\xFF\xFF\xFF" + std::string(1000, '\0');
        QVERIFY(!wire::decode<std::vector<Shape>>(body));
        QVERIFY(!wire::decode<std::vector<Event>>(body));
    }
};

PALANCA_TEST(WireTest)
#include "WireTest.moc"
