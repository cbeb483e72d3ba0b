/// The English verbs and plurals whose forms share no stem.
package enum IrregularForms {
    /// One word's forms between two commas, the dictionary's first. Left out are forms that are more often another
    /// word, such as "ground", "wound", "bit" and "bore", and "be", "do" and "have", which say nothing.
    private static let list: String = """
        ,arise arose arisen,awake awoke awoken,bear borne,beat beaten,become became,begin began begun,bend bent,\
        bite bitten,bleed bled,blow blew blown,break broke broken,breed bred,bring brought,build built,burn burnt,\
        buy bought,catch caught,choose chose chosen,cling clung,come came,creep crept,deal dealt,dig dug,\
        draw drew drawn,dream dreamt,drink drank drunk,drive drove driven,dwell dwelt,eat ate eaten,fall fell fallen,\
        feed fed,feel felt,fight fought,find found,flee fled,fling flung,fly flew flown,forbid forbade forbidden,\
        foresee foresaw foreseen,forget forgot forgotten,forgive forgave forgiven,freeze froze frozen,get got gotten,\
        give gave given,go went gone goes,grow grew grown,hang hung,hear heard,hide hid hidden,hold held,keep kept,\
        kneel knelt,know knew known,lay laid,lead led,lean leant,leap leapt,learn learnt,leave left,lend lent,\
        lie lay lain,light lit,lose lost,make made,mean meant,meet met,mistake mistook mistaken,mow mown,\
        overcome overcame,overhear overheard,oversleep overslept,overtake overtook overtaken,pay paid,prove proven,\
        rebuild rebuilt,repay repaid,rewrite rewrote rewritten,ride rode ridden,ring rang rung,rise rose risen,run ran,\
        say said,see saw seen,seek sought,sell sold,send sent,sew sewn,shake shook shaken,shine shone,shoot shot,\
        show shown,shrink shrank shrunk,sing sang sung,sink sank sunk,sit sat,slay slew slain,sleep slept,slide slid,\
        smell smelt,sow sown,speak spoke spoken,speed sped,spell spelt,spend spent,spill spilt,spin spun,spit spat,\
        spoil spoilt,spring sprang sprung,stand stood,steal stole stolen,stick stuck,sting stung,stink stank stunk,\
        stride strode,strike struck,strive strove striven,swear swore sworn,sweep swept,swell swollen,swim swam swum,\
        swing swung,take took taken,teach taught,tear tore torn,tell told,think thought,throw threw thrown,\
        tread trod trodden,undergo underwent undergone,understand understood,undertake undertook undertaken,\
        wake woke woken,wear wore worn,weave wove woven,weep wept,win won,withdraw withdrew withdrawn,wring wrung,\
        write wrote written,\
        analysis analyses,appendix appendices,bacterium bacteria,bookshelf bookshelves,bus buses,cactus cacti,\
        calf calves,child children,crisis crises,criterion criteria,diagnosis diagnoses,elf elves,\
        fireman firemen,fisherman fishermen,foot feet,fungus fungi,gentleman gentlemen,goose geese,\
        grandchild grandchildren,half halves,hoof hooves,hypothesis hypotheses,index indices,knife knives,\
        larva larvae,leaf leaves,life lives,loaf loaves,louse lice,man men,matrix matrices,mouse mice,\
        nucleus nuclei,oasis oases,ox oxen,penny pence,person people,phenomenon phenomena,policeman policemen,\
        postman postmen,quiz quizzes,radius radii,scarf scarves,seaman seamen,shelf shelves,snowman snowmen,\
        stimulus stimuli,thesis theses,thief thieves,tooth teeth,wife wives,wolf wolves,woman women,workman workmen,
        """

    /// Whether it has a regular ending of a verb or a plural. A stemmer takes off others too: "useful" is no "use".
    package static func isInflected(_ term: Term) -> Bool {
        ["s", "ing", "ed"].contains { term.suffix($0.utf8.count).elementsEqual($0.utf8) }
    }

    /// For each word that the term is a form of, all its irregular forms, the dictionary's first.
    package static func families(of term: Term) -> [[Term]] {
        guard term.first?.isASCIILetter == true else { return [] }
        return list.withBytes { list in
            var families: [[Term]] = []
            var next = 0
            // The list starts and ends with a comma.
            while let start = list.firstIndex(of: term, from: next) {
                next = start + 1
                guard !list[start - 1].isASCIILetter, !list[start + term.count].isASCIILetter else { continue }
                families.append(family(around: start, in: list))
            }
            return families
        }
    }

    private static func family(around place: Int, in list: UnsafeBufferPointer<UInt8>) -> [Term] {
        let comma = UInt8(ascii: ",")
        var offset = place
        while list[offset - 1] != comma { offset -= 1 }
        var forms: [Term] = [[]]
        while list[offset] != comma {
            if list[offset] == 0x20 { forms.append([]) } else { forms[forms.count - 1].append(list[offset]) }
            offset += 1
        }
        return forms
    }
}
