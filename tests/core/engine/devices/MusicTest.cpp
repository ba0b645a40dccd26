#include "core/engine/devices/Listening.h"
#include "core/engine/devices/SoundFiles.h"
#include "engine/devices/ClipStore.h"
#include "engine/devices/Mixer.h"
#include "engine/devices/MusicPlaces.h"
#include "engine/devices/Stream.h"
#include "runtime/sound/TunePlayer.h"
#include "support/Disk.h"
#include "support/Property.h"
#include "support/Test.h"

#include <QFile>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <unistd.h>

using namespace palanca;
using namespace palanca::test;

class MusicTest : public QObject {
    Q_OBJECT

    /// Of the next second, away from its two ends.
    static bool nextSecondIs(Signal& signal, double pitch) {
        if (auto* stream = dynamic_cast<Stream*>(&signal)) stream->readAhead();
        const std::vector<float> samples = samplesOf(signal, 1);
        return isWithinShare(pitchOf(std::span(samples).subspan(9600, 28'800)), pitch, 0.02);
    }

    static double loudnessOfNext(Mixer& mixer) {
        std::vector<float> samples(4800);
        mixer.mix(std::span(samples).first(480)); // its ramps
        mixer.mix(samples);
        return loudnessOf(samples);
    }

    QTemporaryDir m_folder;

private slots:
    void everyFormatPlaysLoopsAndSeeksWhateverItsName_data() {
        QTest::addColumn<int>("format");
        QTest::newRow("wav.mp3") << asWav;
        QTest::newRow("ogg.wav") << asOgg;
        QTest::newRow("mp3.ogg") << asMp3;
        QTest::newRow("flac") << asFlac;
    }
    void everyFormatPlaysLoopsAndSeeksWhateverItsName() {
        QFETCH(int, format);
        const QString path = m_folder.filePath(QTest::currentDataTag());
        writeStairs(path, format, 2);
        ClipPlayer player(std::make_shared<Clip>(Clip::read(path).value()), {3, true});
        for (const int second : {1, 0, 1}) QVERIFY(nextSecondIs(player, pitchOfStairs(second)));

        writeStairs(path, format, 12);
        QVERIFY(Clip::read(path).value().isStreamed());
        Stream stream(path, {.fromSecond = 22, .loops = true});
        for (const int second : {10, 11, 0, 1})
            QVERIFY(nextSecondIs(stream, pitchOfStairs(second)));
        QVERIFY(!stream.isDamaged());
    }

    void aFileThatIsCutShortIsNamedOnceAndStillPlays_data() {
        everyFormatPlaysLoopsAndSeeksWhateverItsName_data();
    }
    void aFileThatIsCutShortIsNamedOnceAndStillPlays() {
        QFETCH(int, format);
        ClipStore store;
        store.setFolder(m_folder.path());
        const QSignalSpy messages(&store, &ClipStore::unusable);
        writeStairs(m_folder.filePath("whole"), format, 20);
        const QByteArray bytes = readFile(m_folder.filePath("whole"));
        writeFile(m_folder.filePath("tagged"), bytes + QByteArray("TAG").leftJustified(128, ' '));
        QVERIFY(store.clip("whole") && store.clip("tagged"));
        QCOMPARE(messages.size(), 0);

        writeFile(m_folder.filePath("part"), bytes.first(bytes.size() / 2));
        QVERIFY(store.clip("part") && store.clip("part"));
        QCOMPARE(messages.size(), 1);
        QVERIFY(messages[0][0].toString().contains("“part” is cut short"));
    }

    void aFileThatStatesNoLengthIsNotTakenAsCutShort() {
        const QString path = m_folder.filePath("piped");
        writeStairs(path, asWav, 1);
        QByteArray bytes = readFile(path);
        writeFile(path, bytes.replace(bytes.indexOf("data") + 4, 4, QByteArray(4, '\xff')));
        QVERIFY(!Clip::read(path).value().isCutShort);

        writeStairs(path, asMp3, 1);
        const QByteArray cover = QByteArray("ID3\3\0\0\0\2\0\0", 10) + QByteArray(1 << 15, 0);
        writeFile(path, cover + readFile(path).replace("Xing", QByteArray(4, 0)));
        QVERIFY(!Clip::read(path).value().isCutShort);
    }

    void anMp3IsFoundAfterPaddingAndJunkIsRefusedInSilence() {
        const QString path = m_folder.filePath("song.mp3");
        writeStairs(path, asMp3, 1);
        const QByteArray padded = QByteArray(300, 0) + readFile(path);
        for (const QByteArray& tag : {QByteArray(), QByteArray("ID3\3\0\0\0\0\0\x20", 10)}) {
            writeFile(path, tag + padded);
            QVERIFY(Clip::read(path));
        }

        writeFile(path, QByteArray("<html>Not found</html>").repeated(99));
        QFile printed(m_folder.filePath("stderr"));
        QVERIFY(printed.open(QIODevice::WriteOnly));
        const int usual = dup(STDERR_FILENO);
        dup2(printed.handle(), STDERR_FILENO);
        const bool isSound = Clip::read(path).has_value();
        dup2(usual, STDERR_FILENO);
        close(usual);
        QVERIFY(!isSound);
        QCOMPARE(printed.size(), 0);
    }

    void aStreamHoldsOnlyItsNextSecondsAndEndsWithItsFile() {
        const QString path = m_folder.filePath("long.wav");
        writeStairs(path, asWav, 300, 4000);
        Stream stream(path, {.fromSecond = 290});
        stream.readAhead();
        samplesOf(stream, 4);
        QCOMPARE(loudnessOf(samplesOf(stream, 1)), 0);
        for (int second = 0; second < 10; second++) {
            stream.readAhead();
            samplesOf(stream, 1);
        }
        QCOMPARE(stream.secondsLeft(), 0);
    }

    void aStreamKnowsOfDamageInItsMiddle() {
        const QString path = m_folder.filePath("torn.flac");
        writeStairs(path, asFlac, 12);
        QByteArray bytes = readFile(path);
        writeFile(path, bytes.replace(bytes.size() / 2, 9000, QByteArray(9000, 'x')));
        Stream stream(path, {});
        QVERIFY(nextSecondIs(stream, 300) && !stream.isDamaged());
        for (int second = 0; second < 8; second++) nextSecondIs(stream, 0);
        QVERIFY(stream.isDamaged());
    }

    void notesHaveThePitchesOfAPiano() {
        for (const auto& [text, pitch] : {std::pair{"A4", 440.0},
                                          {"a", 440},
                                          {"LA5", 880},
                                          {"C4", 261.63},
                                          {"do", 261.63},
                                          {"F#3", 185},
                                          {"sol♭3", 185},
                                          {"b", 493.88},
                                          {"bb", 466.16},
                                          {"sib2", 116.54},
                                          {"fa", 349.23}})
            QVERIFY2(isWithinShare(Tune::read(text).notes.at(0).pitch, pitch, 0.0002), text);
    }

    void dashesHoldDotsRestAndBadNotesAreNamed() {
        const Tune tune = Tune::read("- A4 - -, A5- . | H2\n\tA9 A3 C4E4");
        QCOMPARE(tune.badNotes, std::vector<std::string>({"H2", "A9", "C4E4"}));
        QVERIFY(tune.notes ==
                std::vector<Tune::Note>({{}, {440, 3}, {880, 2}, {}, {}, {}, {220, 1}, {}}));
    }

    void aTuneGoesRoundAndChangesTempoWithoutStartingAgain() {
        TunePlayer player(Tune::read("A4 A5 - A3"), {.tempo = 60}, 7);
        for (const double pitch : {220, 440}) QVERIFY(nextSecondIs(player, pitch));
        player.follow({.tempo = 120});
        QVERIFY(nextSecondIs(player, 880));
        QVERIFY(isWithinShare(pitchOf(samplesOf(player, 0.5)), 220, 0.02));
    }

    void anyTextAtAnyTempoStaysWithinFullScale() {
        QVERIFY(rc::check([] {
            std::string text;
            for (int count = anyInt(0, 12); count > 0; count--)
                text +=
                    anyOf({"C", "si", "#", "b", "8", "0", "-", ".", " ", " ", "\xff", "♯", "x"});
            const Music music{.tempo = anyOf({0.F, -1.F, 240.F, 1e30F, NAN}),
                              .wave = SoundCue::Wave(anyInt(0, 6))};
            TunePlayer player(Tune::read(text), music, anyInt(0, 100'000) / 7.0);
            for (const float sample : samplesOf(player, 0.05)) RC_ASSERT(std::abs(sample) <= 1);
        }));
    }

    void musicHasThePlaceThatItHadAtThatTick() {
        const Music song{.file = "song.ogg"};
        MusicPlaces places;
        places.advanceTo(1, 1, {});
        QCOMPARE(places.advanceTo(1, 60, song), 0);
        QCOMPARE(places.advanceTo(1, 360, song), 5);
        QCOMPARE(places.advanceTo(1, 600, {.notes = "C", .tempo = 60}), 0);
        QCOMPARE(places.advanceTo(1, 660, {.notes = "C", .tempo = 240}), 1);
        QCOMPARE(places.advanceTo(1, 720, {.notes = "C", .tempo = 240}), 5);
        QCOMPARE(places.advanceTo(2, 900, song), 0);
        QCOMPARE(places.advanceTo(1, 180, song), 2);
        QCOMPARE(places.advanceTo(1, 960, song), 15); // the tune's future is gone
    }

    void musicNeverStacksNorGivesWayToSounds() {
        const auto clip = std::make_shared<Clip>(Clip{{}, std::vector(100, 0.2F)});
        Mixer mixer;
        for (int time = 0; time < 4; time++) {
            mixer.setMusic(std::make_shared<ClipPlayer>(clip, Playing{.loops = true}), 0.5F);
            QVERIFY(isWithinShare(loudnessOfNext(mixer), 0.1, 0.001));
        }
        for (int i = 0; i < 2 * Mixer::maxSounding; i++) mixer.play(toneOf(880, 0.005F));
        mixer.fadeOutLongSounds();
        QVERIFY(isWithinShare(loudnessOfNext(mixer), 0.1, 0.001));
        mixer.setMusic(nullptr, 0);
        QCOMPARE(loudnessOfNext(mixer), 0);
    }

    void onlyLongSoundsAreHeldAndCut() {
        Mixer mixer;
        mixer.play(toneOf(440, 1));
        mixer.holdLongSounds(true);
        mixer.fadeOutLongSounds();
        QVERIFY(loudnessOfNext(mixer) > 0.1);
        mixer.clear();
        mixer.play(toneOf(440, 3));
        mixer.holdLongSounds(true);
        for (int time = 0; time < 40; time++) QCOMPARE(loudnessOfNext(mixer), 0);
        mixer.holdLongSounds(false);
        QVERIFY(loudnessOfNext(mixer) > 0.3);
        mixer.fadeOutLongSounds();
        QCOMPARE(loudnessOfNext(mixer), 0);
    }
};

PALANCA_TEST(MusicTest)
#include "MusicTest.moc"
